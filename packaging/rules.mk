# make install, uninstall, deb and python.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
VERSION := $(shell sed -n 's/.*define TUNER_VERSION "\(.*\)"/\1/p' tuner/include/tuner.h)

# The program finds share/tuner and lib/tuner beside its own folder, so those cannot be placed apart.
ROOT = $(DESTDIR)$(PREFIX)
LIB = $(DESTDIR)$(LIBDIR)
BUNDLED = $(shell find configs kernels examples -type f)
MANUALS = $(wildcard README.md docs/*)
configure = sed 's|@PREFIX@|$(PREFIX)|g; s|@LIBDIR@|$(LIBDIR)|g; s|@VERSION@|$(VERSION)|g' packaging/$(1).in | \
  install -D -m 644 /dev/stdin "$(2)/$(1)"

.PHONY: install uninstall deb
install: all
	install -D -m 755 $(BUILD)/tuner "$(ROOT)/bin/tuner"
	install -D -m 644 tuner/include/tuner.h "$(ROOT)/include/tuner.h"
	install -D -m 644 -t "$(LIB)" $(BUILD)/libtuner.a $(BUILD)/$(SONAME)
	$(if $(INJECTED),install -D -m 644 -t "$(ROOT)/lib/tuner" $(INJECTED))
	ln -sf $(SONAME) "$(LIB)/libtuner.so"
	@$(call configure,tuner.pc,$(LIB)/pkgconfig)
	@$(call configure,tunerConfig.cmake,$(LIB)/cmake/tuner)
	@$(call configure,tunerConfigVersion.cmake,$(LIB)/cmake/tuner)
	@$(call configure,tuner.1,$(ROOT)/share/man/man1)
	@$(call configure,tuner.service,$(ROOT)/lib/systemd/system)
	install -D -m 644 packaging/tuner.sysusers "$(ROOT)/lib/sysusers.d/tuner.conf"
	install -D -m 644 packaging/tuner.bash "$(ROOT)/share/bash-completion/completions/tuner"
	@for file in $(BUNDLED); do install -D -m 644 $$file "$(ROOT)/share/tuner/$$file" || exit; done
	@for file in $(MANUALS); do install -D -m 644 $$file "$(ROOT)/share/doc/tuner/$$file" || exit; done
	@if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ]; then ldconfig || true; fi

uninstall:
	rm -f "$(ROOT)/bin/tuner" "$(ROOT)/include/tuner.h" "$(ROOT)/share/man/man1/tuner.1" \
	  "$(ROOT)/share/bash-completion/completions/tuner" \
	  "$(ROOT)/lib/systemd/system/tuner.service" "$(ROOT)/lib/sysusers.d/tuner.conf" \
	  "$(LIB)/libtuner.a" "$(LIB)/libtuner.so" "$(LIB)/$(SONAME)" "$(LIB)/pkgconfig/tuner.pc"
	rm -rf "$(LIB)/cmake/tuner" "$(ROOT)/lib/tuner" "$(ROOT)/share/doc/tuner" \
	  "$(ROOT)/share/tuner/configs" "$(ROOT)/share/tuner/kernels" "$(ROOT)/share/tuner/examples"
	@# Under PREFIX=~/.local the database lies in this folder too, and must stay.
	@rmdir "$(ROOT)/share/tuner" 2>/dev/null || true

# What goes into the wheel, which cannot hold links. With it on PYTHONPATH, the package works uninstalled.
NATIVE = $(BUILD)/python/tuner/_native
.PHONY: python
python: all $(BUILD)/libtuner-python.so
	@rm -rf $(BUILD)/python && cp -r python $(BUILD)/python
	@install -D -m 755 -t $(NATIVE)/bin $(BUILD)/tuner
	@install -D -m 644 -t $(NATIVE)/include tuner/include/tuner.h
	@install -D -m 644 -t $(NATIVE)/lib $(addprefix $(BUILD)/,libtuner.a libtuner.so $(SONAME))
	@install -D -m 644 -t $(NATIVE)/lib/tuner $(INJECTED) $(BUILD)/libtuner-python.so
	@mkdir -p $(NATIVE)/share/tuner && cp -r configs kernels examples $(NATIVE)/share/tuner

deb: all
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(abspath $(BUILD))/deb/debian/tuner PREFIX=/usr \
	  LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH)
	packaging/deb.sh $(BUILD) $(VERSION)
