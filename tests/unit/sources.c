// Which files a source's hash depends on.
#include "support/test.h"
#undef fail  // Check's, which tuner has a macro of its own for
#include "spec/sources.h"

static const char *hash_with(const char *option) {
  Sources sources;
  Error error;
  const char *options[] = {"-Iproject/include", option ? option : "-w"};
  ck_assert_msg(sources_scan("project/src/k.cu", "project", options, COUNT_OF(options), &sources, &error), "%s",
                error.text);
  const char *hash = text_of("%s", sources.hash.text);
  sources_free(&sources);
  return hash;
}

// Each reaches project/far/a.def, which no search for likely headers would find.
#define FAR "\"../far/a.def\""
static const struct {
  const char *source, *option;
} spellings[] = {
    {"/* settings */ #include " FAR, NULL},
    {"/* two\n lines */ /**/ #include " FAR, NULL},
    {"# /* a */ include /* b\n */ " FAR " // c", NULL},
    {"#inc\\\nlude \"../far/\\ \r\na.def\"", NULL},
    {"/\\\n* *\\\n/#include " FAR, NULL},
    {"%:include <../far/a.def>", NULL},
    {"?\?=inc?\?/\nlude " FAR, NULL},
    {"int a;\r#include " FAR "\r", NULL},
    {"\xEF\xBB\xBF\f\v#include" FAR "\r\n", NULL},
    {"/**/#include_next <..//far/a.def>", NULL},
    {"#import " FAR, NULL},
    {"#embed " FAR " limit(1)", NULL},
    {"#if __has_include ( " FAR " )\n#endif", NULL},
    {"#define THERE __has_include_next(<../far/a.def>)", NULL},
    {"char *a = \"/*\", b = '\"'; // /*\n/**/#include " FAR, NULL},
    {"int a = 1'000; /* '\n*/\n/**/#include " FAR, NULL},
    {"auto a = R\"x()\" /*\n)x\";\n/**/#include " FAR, NULL},
    {"#if 0\nit isn't\n#endif\n/**/#include " FAR, NULL},
    {"/**/#include \"../far/middle.txt\"", NULL},
    {"#define A B\n#define B " FAR "\n#include A", NULL},
    {"#include A", "-DA=" FAR},
    {"#define S(x) #x\n#include S(../far/a.def)", NULL},
    {"#define S(x) #x\n#define X(x) S(x)\n#include X(../far/KIND.def)", "-DKIND=a"},
    {"#define HAS(x) __has_include(x)\n#if HAS(" FAR ")\n#endif", NULL},
    {"", "--pre-include=../far/a.def"},
    {"#include <a.def>", "--system-include=other,far"},
    {"#include <a.def>", "-Xcompiler=-O2,-iquotefar"},
    {"", "-Xcompiler=-imacros,far/a.def"},
    {"#include <a.def>", "--options-file=flags.txt"},
};

TEST_EACH(every_spelling_of_an_include_counts, COUNT_OF(spellings)) {
  write_text("project/src/k.cu", spellings[_i].source);
  write_text("project/far/middle.txt", "%:include \"a.def\"");
  write_text("project/flags.txt", "-O3\n-I far\n");
  const char *without = hash_with(spellings[_i].option);
  write_text("project/far/a.def", "1");
  const char *before = hash_with(spellings[_i].option);
  write_text("project/far/a.def", "2");
  ck_assert_str_ne(before, without);
  ck_assert_str_ne(before, hash_with(spellings[_i].option));
}

// As release 0.1.0 gave them. Results that it stored would be stale with any other.
static const struct {
  const char *source, *hash;
} stored[] = {
    {"#include \"a.h\"\r\n  # include <b.h>\n#include <math.h>\n", "8dbc860adde030f1cd6765aebdaf6d2e"},
    {"/*\n#include \"a.h\"\n*/\n// /**/ #include \"b.h\"\nchar *a = \"#import <b.h>\";",
     "869d49680a758662afcb8a24e256b61b"},
    {"#include /* c */ \"a.h\"\n", "d50e22f8c2d409be31ebbd48a592e5a2"},
    {"#define A \"a.h\"\n#define OUT \"out.txt\"\n#include A\n", "662b03a38adf42d53d772eca21841e16"},
    {"#if __has_include(\"a.h\")\n#include \"a.h\"\n#endif\n/**/#include \"a.h\"\n",
     "da046083ad98a366eedd38306869125c"},
};

TEST_EACH(a_source_whose_headers_were_all_found_keeps_its_hash, COUNT_OF(stored)) {
  write_text("project/src/k.cu", stored[_i].source);
  write_text("project/src/a.h", "a");
  write_text("project/src/out.txt", "out");
  write_text("project/include/b.h", "b");
  ck_assert_str_eq(hash_with(NULL), stored[_i].hash);
}
