# The daemon's tests load the stand-in NVML from a folder that has no stand-in driver.

$(BUILD)/tests: | $(BUILD)/daemon-tests/libnvidia-ml.so.1

$(BUILD)/daemon-tests/libnvidia-ml.so.1: $(BUILD)/standin/lib64/libnvidia-ml.so.1
	@mkdir -p $(@D)
	@cp $< $@
