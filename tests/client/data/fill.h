// The guard keeps this constant at the value of the first inclusion.
#pragma once
#ifndef PER_THREAD
#define PER_THREAD 1
#endif
constexpr int kPerThread = PER_THREAD;
