// The manual's examples work. A block fenced as `sh` is run, in order with its page's others, after a small sweep of
// suite/saxpy. `sh cuda` needs the toolkit, and `sh no-ci` a GPU, root or a cluster. `file=NAME` is saved under that
// name.
#include <glob.h>
#include <stdlib.h>

#include "base/file.h"
#include "support/python.h"

static const char *const pages[] = {"README.md",        "docs/client.md",  "docs/commands.md", "docs/formats.md",
                                    "docs/results.md",  "docs/search.md",  "docs/service.md",  "docs/tables.md",
                                    "docs/tutorial.md", "docs/install.md", "docs/python.md"};

typedef struct {
  const char *fence, *body;
} Block;

static const char *page_text(const char *page) { return read_file(text_of("%s/%s", source_folder, page), NULL); }

static bool next_block(const char **at, Block *block) {
  const char *fence = strstr(*at, "\n```");
  if (!fence) return false;
  fence += strlen("\n```");
  const char *body = strchr(fence, '\n');
  const char *end = strstr(body, "\n```");
  ck_assert_ptr_nonnull(end);
  *block = (Block){text_of("%.*s", (int)(body - fence), fence), text_of("%.*s", (int)(end - body), body + 1)};
  *at = end + strlen("\n```");
  return true;
}

static bool is_run(const Block *block) {
  return strcmp(block->fence, "sh") == 0 || strcmp(block->fence, "sh cuda") == 0;
}

// As if tuner were installed, and this were a checkout.
static void prepare(void) {
  write_text("tuner.pc",
             text_of("Name: tuner\nDescription:\nVersion: 0\nCflags: -I%s/tuner/include\nLibs: -L%s -ltuner\n",
                     source_folder, build_folder));
  setenv("PKG_CONFIG_PATH", ".", true);
  // Where there is a GPU, the examples are still about the sweep below.
  setenv("CUDA_VISIBLE_DEVICES", "", true);
  run_ok("cp -r '%s/examples' . && " SWEEP "suite/saxpy --size n=65536 --evals 4", source_folder);
}

TEST_EACH(the_examples_of_a_page_work, COUNT_OF(pages)) {
  Block block;
  prepare();
  for (const char *at = page_text(pages[_i]); next_block(&at, &block);) {
    if (strstr(block.fence, " file=")) write_text(strchr(block.fence, '=') + 1, block.body);
    if (!is_run(&block)) continue;
    if (strcmp(block.fence, "sh cuda") == 0 && (!HAVE_CUDA || run("command -v nvcc").status != 0))
      skip("there is no CUDA Toolkit");
#ifdef __SANITIZE_ADDRESS__
    if (strstr(block.body, "pkg-config")) skip("a plain program cannot link a sanitized library");
#endif
    write_text("example.sh",
               strstr(block.body, "python3") ? replaced(block.body, "python3", python_command()) : block.body);
    Result result = run("sh -ex example.sh");
    ck_assert_msg(result.status == 0, "%s:\n%s", pages[_i], result.err);
  }
}

static void check_links(const char *path, const char *text) {
  for (const char *at = text; (at = strstr(at, "](")); at++) {
    const char *file = text_of("%.*s", (int)strcspn(at + 2, "#)"), at + 2);
    const char *anchor = at + 2 + strlen(file);
    if (strstr(file, "://")) continue;
    const char *target = file[0] ? path_join(&test_arena, path_folder(&test_arena, path), file) : path;
    ck_assert_msg(exists(target), "%s links to %s", path, file);
    if (*anchor != '#') continue;
    const char *wanted = text_of("%.*s", (int)strcspn(anchor + 1, ")"), anchor + 1);
    ck_assert_msg(
        run("sed -n 's/^##* //p' '%s' | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\\n-' | grep -qx -e '%s'", target, wanted)
                .status == 0,
        "%s links to %s#%s", path, file, wanted);
  }
}

TEST(no_page_has_a_broken_link_or_an_example_that_is_not_run) {
  glob_t found;
  ck_assert_int_eq(glob(text_of("%s/README.md", source_folder), 0, NULL, &found), 0);
  ck_assert_int_eq(glob(text_of("%s/docs/*.md", source_folder), GLOB_APPEND, NULL, &found), 0);
  for (size_t k = 0; k < found.gl_pathc; k++) {
    const char *page = found.gl_pathv[k] + strlen(source_folder) + 1;
    bool is_listed = false;
    Block block;
    for (int p = 0; p < COUNT_OF(pages); p++) is_listed |= strcmp(pages[p], page) == 0;
    for (const char *at = page_text(page); next_block(&at, &block);)
      ck_assert_msg(is_listed || !is_run(&block), "%s has an example, so add it to `pages`", page);
    check_links(found.gl_pathv[k], page_text(page));
  }
  globfree(&found);
}

TEST(every_command_has_an_example_and_is_in_the_manual) {
  const char *names = run_ok("tuner --help | sed -n 's/^  \\([a-z]*\\)  .*/\\1/p'").out;
  assert_has(names, "occupancy\n");
  for (const char *at = names; *at; at = strchr(at, '\n') + 1) {
    const char *name = text_of("%.*s", (int)strcspn(at, "\n"), at);
    assert_has(run_ok("tuner %s --help", name).out, text_of("Example: tuner %s", name));
    assert_has(page_text("docs/commands.md"), text_of("`%s", name));
    run_ok("grep -q '^\\.BI* \"*%s' '%s/packaging/tuner.1.in'", name, source_folder);
  }
}
