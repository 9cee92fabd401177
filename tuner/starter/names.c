#include "starter/names.h"

#include <ctype.h>
#include <string.h>

#include "starter/tokens.h"

// In lower case, with a space before and after each: numThreads_X2 is " num threads x 2 ".
typedef struct {
  char text[200];
  int count;
} Words;

static Words split(const char *name) {
  Words words = {" ", 0};
  size_t length = 1;
  for (const unsigned char *at = (const unsigned char *)name; *at && length + 3 < sizeof words.text; at++) {
    if (*at == '_') continue;
    words.text[length++] = (char)tolower(*at);
    if (isalnum(at[1]) && !(islower(*at) && isupper(at[1])) && !isdigit(*at) == !isdigit(at[1])) continue;
    words.text[length++] = ' ';
    words.count++;
  }
  return words;
}

// `wanted` has a space before and after each. A * at either end stands for more letters, and a + for a break
// between words or for none.
static bool matches(const char *word, const char *wanted) {
  for (; *wanted != ' ' && *wanted != '*'; wanted++) {
    if (*wanted == '+')
      word += *word == ' ';
    else if (*word++ != *wanted)
      return false;
  }
  return *wanted == '*' || *word == ' ';
}

static bool says(const Words *words, const char *list) {
  for (const char *wanted = list + 1; *wanted; wanted = strchr(wanted, ' ') + 1)
    for (const char *at = words->text + 1; *at; at++)
      if ((*wanted == '*' || at[-1] == ' ') && matches(at, wanted + (*wanted == '*'))) return true;
  return false;
}

static bool is_just(const Words *words, const char *list) { return words->count == 1 && says(words, list); }

Meaning name_meaning(const char *name) {
  Words words = split(name);
  if (says(&words, " use enable* disable* has is with do read+only ")) return MEANING_SWITCH;
  if (says(&words, " per+thread per+wi per+work+item ") || is_just(&words, " tm tn wpt ept ")) return MEANING_ITEMS;
  if (says(&words,
           " warp+size wave* simd* sub+group* radius filter* mask* stencil* halo precision pi eps* seed "
           "debug* verbose "))
    return MEANING_PROBLEM;
  if (says(&words, " threads+per+block threads+per+cta tpb ")) return MEANING_BLOCK;
  if (says(&words, " per blocks unroll* stages stride* pad* vec* factor warps nwarps ")) return MEANING_OTHER;
  if (says(&words, " block+size+m block+size+n block+size+k block+m block+n block+k ") ||
      is_just(&words, " bm bn bk wm wn "))
    return MEANING_TILE;
  if (says(&words,
           " *threads *block+size* *block+dim* block+x block+y block+z block+width block+height block+sz block+length "
           "blk+size "
           "*group+size* wg+size* local+size* local+work+size* cta+size thread+block thread+num ") ||
      is_just(&words, " block wg wgs lws "))
    return MEANING_BLOCK;
  if (says(&words, " items tile+size* coarse* iterations ") && !says(&words, " num max ")) return MEANING_ITEMS;
  if (says(&words, " tile* chunk* block* ")) return MEANING_TILE;
  if (says(&words, " max min iter* steps classes bins order head* bits type version cluster* sm qk "))
    return MEANING_PROBLEM;
  return name_counting(name) == COUNTS_ELEMENTS && !says(&words, " qsize shared* smem local buf* cache* queue ")
             ? MEANING_SIZE
             : MEANING_OTHER;
}

bool name_counts_threads(const char *name) { return strcasestr(name, "thread") || strcasecmp(name, "tpb") == 0; }

int name_axis(const char *name) {
  static const char *const axes[] = {" x sizex dimx blockx threadsx width bn n ",
                                     " y sizey dimy blocky threadsy height bm m ", " z sizez dimz blockz threadsz "};
  Words words = split(name);
  for (int axis = 0; axis < COUNT_OF(axes); axis++)
    if (says(&words, axes[axis])) return axis;
  return -1;
}

int64_t name_guess(const char *name, int round, bool is_square) {
  static const int64_t later[GUESS_ROUNDS] = {0, 32, 4, 128, 1};
  Words words = split(name);
  Meaning meaning = name_meaning(name);
  int axis = name_axis(name);
  if (meaning == MEANING_SWITCH) return 0;
  if (meaning == MEANING_BLOCK && axis > 0) return axis == 1 ? 8 : 1;
  if (meaning == MEANING_BLOCK && axis < 0 && is_square && !name_counts_threads(name)) return 16;
  if (meaning == MEANING_BLOCK) return axis == 0 || round == 1 ? 32 : round == 2 ? 16 : round == 3 ? 128 : 256;
  if (says(&words, " warp+size ")) return 32;
  if (round > 0) return later[round];
  if (is_just(&words, " wm wn ")) return 32;
  if (meaning == MEANING_TILE) return is_just(&words, " bm bn ") ? 64 : says(&words, " bk k ") ? 8 : 16;
  if (meaning == MEANING_SIZE) return 256;
  if (says(&words, " precision ")) return 32;
  return is_just(&words, " tm tn ") ? 4 : meaning == MEANING_PROBLEM ? 3 : 1;
}

Counting name_counting(const char *name) {
  Words words = split(name);
  if (says(&words, " *offset* off start begin first base pad* shift ")) return COUNTS_OFFSET;
  if (says(&words, " *pitch* ") || is_just(&words, " ld lda ldb ldc ldd ldx ldy ")) return COUNTS_PITCH;
  if (says(&words,
           " seed* step* *stride* iter* niter* repeat* reps rounds epoch* time* flag* mode type kind id idx index "
           "mask value val key bits level stage pass dir direction radius kernel filter block* thread* inc* nb "
           "threshold version factor scale "))
    return COUNTS_NOTHING;
  if (says(&words,
           " n num* nr *size* *count cnt *len *length *width *height depth *rows *cols columns *dim dims dimx dimy "
           "dimz ne nx ny nz nnz nelem* *elements elems batch* channels total *points *atoms *bodies *particles "
           "*nodes ") ||
      says(&words, " w h ") || is_just(&words, " m k ni nj nk nc ") ||
      (isupper((unsigned char)name[0]) && strlen(name) <= 2 && is_just(&words, " b t c d v l oc nh ")))
    return COUNTS_ELEMENTS;
  return COUNTS_PERHAPS;
}

int size_axis(const char *name) {
  Words words = split(name);
  if (says(&words, " *width *cols columns w nx x ")) return 0;
  if (says(&words, " *height *rows h ny y ") || is_just(&words, " m ")) return 1;
  return says(&words, " depth nz z ") ? 2 : -1;
}
