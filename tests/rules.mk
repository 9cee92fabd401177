# `make test` runs every test in these folders; they register themselves.
# `make test ONLY=word` runs those with the word in their file's or their own name.

TEST_SOURCES := $(wildcard $(addprefix tests/,$(addsuffix /*.c,support unit system client daemon standin recording running scripted failing python)))
CHECK_LIBRARIES = $(shell pkg-config --libs check)

$(BUILD)/obj/tests/%.o: tests/%.c $(BUILD)/compile-flags
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(COMPILE) -Itests -MMD -MP -c $< -o $@

# Under the sanitizers and unoptimised, its inner loops would take half a minute of the tests.
$(call objects,tuner/search/gp.c): private COMPILE += $(if $(SANITIZE),-O2)

$(BUILD)/tests: $(call objects,$(TEST_SOURCES)) $(sort $(ENGINE_OBJECTS) $(CLIENT_OBJECTS)) $(BUILD)/link-flags
	@echo "link $@"
	@$(LINK) $(filter %.o,$^) $(CHECK_LIBRARIES) $(LIBRARIES) -o $@

$(BUILD)/kills $(BUILD)/compiles: $(BUILD)/%: $(BUILD)/obj/tests/bench/%.o $(ENGINE_OBJECTS) $(BUILD)/link-flags | $(BUILD)/tuner
	@echo "link $@"
	@$(LINK) $(filter %.o,$^) $(LIBRARIES) -o $@

bench: $(BUILD)/kills $(BUILD)/compiles

.PHONY: test bench
test: all python $(BUILD)/tests
	@$(BUILD)/tests $(ONLY)

-include $(wildcard tests/*/rules.mk)
