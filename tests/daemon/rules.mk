# What the daemon's tests load in place of NVML.

test: $(BUILD)/daemon-tests/libnvidia-ml.so.1

$(BUILD)/daemon-tests/libnvidia-ml.so.1: tests/daemon/programs/mock_nvml.c
	@mkdir -p $(@D)
	@$(CC) -std=c11 -D_GNU_SOURCE $(WARNINGS) -Wno-missing-prototypes -shared -fPIC $< -o $@
