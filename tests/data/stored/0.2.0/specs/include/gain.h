#define GAIN 2.0F
