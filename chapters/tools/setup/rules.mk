# Install, then build the other goals in a fresh make: the ordinary rules look
# for tools as they are read, so they must not be read before this is done.

SETUP := $(filter setup setup-exercises,$(MAKECMDGOALS))
REST := $(filter-out $(SETUP),$(MAKECMDGOALS))
GROUPS := exercises
ifneq ($(filter setup,$(SETUP)),)
GROUPS += book $(filter test lint fuzz bench,$(REST))
GROUPS += $(if $(filter no,$(LIVE)),,live)
endif

.PHONY: $(SETUP) $(REST) install-then-build
$(SETUP) $(filter-out help,$(REST)): install-then-build
	@:

install-then-build:
	@sh chapters/tools/setup/setup.sh $(GROUPS)
	@$(if $(filter live,$(GROUPS)),sh chapters/tools/setup/npm.sh fetch @yowasp/clang)
	@$(if $(filter test,$(GROUPS)),sh chapters/tools/setup/npm.sh fetch axe-core)
	@$(if $(filter-out help,$(REST)),$(MAKE) $(filter-out help,$(REST)))
