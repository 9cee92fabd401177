# The programs that the tests run under `tuner run`. `app` is built as the one of tests/recording is.

ifeq ($(HAVE_CUDA),1)
RUNNING := $(BUILD)/running

$(BUILD)/tests: | $(addprefix $(RUNNING)/,app lookups libfirst.so libsecond.so kernels.90.cubin rebuilt.90.cubin)

$(RUNNING)/app: $(call objects,$(wildcard tests/running/programs/app*.c) \
  $(addprefix tests/recording/programs/,app.c app_process.c)) $(BUILD)/link-flags | $(BUILD)/standin/lib64/libcuda.so.999.1.2
	$(RECORDING_LINK) -l:libcuda.so.1 -ldl -pthread -o $@

$(RUNNING)/lookups: $(call objects,tests/running/programs/lookups.c) $(BUILD)/link-flags
	$(RECORDING_LINK) -ldl -o $@

# Without the sanitizers, as a test preloads them.
tidy/tests/running/programs/namesake.c: LANGUAGE += -DNUMBER=1
$(RUNNING)/libfirst.so: NUMBER := 1
$(RUNNING)/libsecond.so: NUMBER := 2
$(RUNNING)/lib%.so: tests/running/programs/namesake.c $(BUILD)/compile-flags
	@mkdir -p $(@D)
	@$(COMPILE) -fno-sanitize=all -DNUMBER=$(NUMBER) -shared $< -ldl -o $@

$(RUNNING)/rebuilt.90.cubin: CHANGE := \#define SLOPE 5
$(RUNNING)/%.90.cubin: tests/running/data/kernels.cu $(RECORDING)/compile $(BUILD)/standin/lib64/libnvrtc.so.$(CUDA_MAJOR)
	@mkdir -p $(@D)
	@echo "nvrtc $@"
	@{ echo '$(CHANGE)'; cat $<; } | (cd $(@D) && ASAN_OPTIONS=detect_leaks=0 LD_LIBRARY_PATH=../standin/lib64 \
	  ../recording/compile $(@F) -arch=sm_90 scale weigh mirror '&factor' '&calls')
endif
