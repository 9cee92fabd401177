# tuner with the scripted back end, compiler and clock in place of its own, and with failures to order.

ifeq ($(HAVE_CUDA),1)
$(BUILD)/tests: | $(BUILD)/scripted/tuner

$(BUILD)/scripted/tuner: $(call objects,$(wildcard tuner/cli/*.c tests/scripted/programs/*.c tests/host/*.c) \
  tuner/client/places.c tests/failing/programs/failing.c) $(ENGINE_OBJECTS) $(BUILD)/link-flags
	@mkdir -p $(@D)
	@echo "link $@"
	@$(LINK) $(filter %.o,$^) $(LIBRARIES) -o $@ \
	  $(addprefix -Wl$(comma)--wrap=,backend_of nvrtc_compiler clock_gettime poll __poll_chk send)
endif
