# The program that the tests record, and its modules, compiled beforehand through the stand-in NVRTC.

ifeq ($(HAVE_CUDA),1)
RECORDING := $(BUILD)/recording
RECORDING_LINK = @mkdir -p $(@D); echo "link $@"; $(LINK) $(filter %.o,$^) -L$(BUILD)/standin/lib64

$(BUILD)/tests: | $(INJECTED) $(addprefix $(RECORDING)/,app kernels.90.cubin variables.90.cubin variables.80.cubin)

$(RECORDING)/app: $(call objects,$(wildcard tests/recording/programs/app*.c)) $(BUILD)/link-flags \
  | $(BUILD)/standin/lib64/libcuda.so.999.1.2
	$(RECORDING_LINK) -l:libcuda.so.1 -pthread -o $@

$(RECORDING)/compile: $(call objects,tests/recording/programs/compile.c) $(BUILD)/link-flags \
  | $(BUILD)/standin/lib64/libnvrtc.so.$(CUDA_MAJOR)
	$(RECORDING_LINK) -l:libnvrtc.so.$(CUDA_MAJOR) -o $@

# The host's module has only what is named: the kernels of C linkage, and these.
$(RECORDING)/kernels.%.cubin: ENTRIES := 'app::blur<3>'
$(RECORDING)/variables.%.cubin: ENTRIES := '&factor' '&app::calls' '&addends'
define recording_module
$$(RECORDING)/$(1).%.cubin: tests/recording/data/$(1).cu $$(RECORDING)/compile $$(BUILD)/standin/lib64/libnvrtc.so.$$(CUDA_MAJOR)
	@echo "nvrtc $$@"
	@cd $$(@D) && ASAN_OPTIONS=detect_leaks=0 LD_LIBRARY_PATH=../standin/lib64 ./compile $$(@F) -arch=sm_$$* \
	  $$(ENTRIES) $$$$(sed -n 's/^extern "C" __global__ void \([a-z_]*\).*/\1/p' '$$(abspath $$<)') <'$$(abspath $$<)'
endef
$(foreach name,kernels variables,$(eval $(call recording_module,$(name))))
endif
