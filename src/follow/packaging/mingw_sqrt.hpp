// Included ahead of every file of the library under MinGW. MinGW's own sqrt(), which unoptimised code calls,
// rounds twice on the x87 unit and is sometimes a bit out. This stands in for it, without defining a symbol.
#pragma once

#if defined(__x86_64__) && !defined(__OPTIMIZE__)
extern "C" inline __attribute__((gnu_inline, always_inline)) double sqrt(double value) {
  asm("sqrtsd %0, %0" : "+x"(value));
  return value;
}
#endif
