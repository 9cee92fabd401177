# An application whose allocations fail to order. tests/scripted/rules.mk links the same into tuner.

$(BUILD)/tests: | $(BUILD)/failing/application

$(BUILD)/failing/application: $(call objects,$(wildcard tests/failing/programs/*.c)) $(BUILD)/libtuner.a
	@mkdir -p $(@D)
	@echo "link $@"
	@$(LINK) $^ -ldl -o $@
