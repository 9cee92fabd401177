# The stand-ins for NVIDIA's libraries, in a folder that also serves as CUDA_HOME.

STANDIN := $(BUILD)/standin
standin_objects = $(call objects,$(wildcard $(patsubst %,tests/standin/programs/%.c,$(1))))
LINK_STANDIN = @mkdir -p $(@D); echo "link $@"; \
  $(LINK) -shared -Wl,-Bsymbolic,--exclude-libs,ALL,--as-needed $(filter-out %-flags,$^) -ldl -pthread -o $@

$(STANDIN)/common.a: $(HOST_OBJECTS) $(call standin_objects,settings cubin) \
  $(call objects,$(wildcard tuner/core/*.c tuner/base/*.c))
	@mkdir -p $(@D)
	@rm -f $@ && $(AR) rcs $@ $^

$(call standin_objects,nvml): COMPILE += -Wno-missing-prototypes
$(STANDIN)/lib64/libnvidia-ml.so.1: $(call standin_objects,nvml settings) $(BUILD)/link-flags
	$(LINK_STANDIN)

ifeq ($(HAVE_CUDA),1)
cuda_library = $(firstword $(wildcard $(CUDA_LIBRARY_FOLDERS:%=%/lib$(1).so.$(CUDA_MAJOR)*)))
$(call standin_objects,nvrtc): private COMPILE += -DREAL_NVRTC='"$(call cuda_library,nvrtc)"'
tidy/tests/standin/programs/nvrtc.c: LANGUAGE += -DREAL_NVRTC='""'
STANDIN_DRIVER := $(STANDIN)/lib64/libcuda.so.999.1.2

$(BUILD)/tests: | $(STANDIN)/include $(STANDIN)/bin/ptxas $(addprefix $(STANDIN)/lib64/,libnvidia-ml.so.1 \
  libcupti.so.$(CUDA_MAJOR) libnvrtc.so.$(CUDA_MAJOR))

$(STANDIN)/include: $(BUILD)/compile-flags
	@mkdir -p $(@D)
	@rm -rf $@ && mkdir $@
	@for header in $(CUDA_HEADER_FOLDERS:%=%/*); do [ -e $@/$${header##*/} ] || ln -s $$header $@; done

$(STANDIN)/bin/ptxas: $(call standin_objects,ptxas) $(STANDIN)/common.a $(BUILD)/link-flags
	@mkdir -p $(@D)
	@echo "link $@"
	@$(LINK) $(filter-out %-flags,$^) -lxxhash -lm -ldl -pthread -o $@

# As with the real one, the file's name has the driver's version.
$(STANDIN_DRIVER): $(call standin_objects,cuda_*) $(STANDIN)/common.a $(BUILD)/link-flags
	$(LINK_STANDIN) -Wl,-soname,libcuda.so.1
	@ln -sf $(@F) $(@D)/libcuda.so.1

$(STANDIN)/lib64/libcupti.so.$(CUDA_MAJOR): $(call standin_objects,cupti_*) $(STANDIN)/common.a $(STANDIN_DRIVER)
	$(LINK_STANDIN)

$(STANDIN)/lib64/libnvrtc.so.$(CUDA_MAJOR): $(call standin_objects,nvrtc) $(STANDIN)/common.a $(BUILD)/link-flags
	$(LINK_STANDIN)
	@ln -sf $(call cuda_library,nvrtc-builtins) $(@D)
endif
