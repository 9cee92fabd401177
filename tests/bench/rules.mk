# The yardsticks of tests/bench/suite.py. CUB's kernels are built for one architecture, as each takes long.
BENCH_ARCH ?= sm_90

$(BUILD)/bench/suite: tests/bench/suite.cu kernels/mergesort.cu kernels/findroots.cu
	@mkdir -p $(@D)
	$(NVCC_PATH) -O3 -arch=$(BENCH_ARCH) -I$(CUDA_ROOT)/extras/CUPTI/include $< -lcublas -lcupti \
	  $(foreach folder,$(CUDA_LIBRARY_FOLDERS),-L$(folder) -Xlinker -rpath=$(folder)) -o $@

$(BUILD)/bench/launches: tests/bench/launches.cu
	@mkdir -p $(@D)
	$(NVCC) $< -o $@

$(BUILD)/bench/kernel_time.so: $(call objects,tests/bench/kernel_time.c)
	@mkdir -p $(@D)
	$(LINK) -shared $< -lcupti \
	  $(foreach folder,$(CUDA_LIBRARY_FOLDERS),-L$(folder) -Wl,-rpath,$(folder)) -o $@

bench: $(if $(NVCC_PATH),$(addprefix $(BUILD)/bench/,suite launches kernel_time.so))

$(BUILD)/crowd: $(call objects,tests/bench/crowd.c) $(sort $(ENGINE_OBJECTS) $(CLIENT_OBJECTS)) $(BUILD)/link-flags \
  | $(BUILD)/tuner
	@echo "link $@"
	@$(LINK) $(filter %.o,$^) $(LIBRARIES) -o $@

bench: $(BUILD)/crowd
