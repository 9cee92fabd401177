# What the stand-ins and the scripted back end run kernels with.

HOST_OBJECTS := $(call objects,$(wildcard tests/host/*.c))
$(call objects,tests/host/compile.c): tests/host/abi.h tests/host/cuda.cuh
