# Clean, then build the other goals in a fresh make, so that `make -j clean all`
# cannot delete what it has just built.

REST := $(filter-out clean help,$(MAKECMDGOALS))

.PHONY: clean $(REST)
$(REST): clean
	@:

clean:
	rm -rf build book/html book/linear-regression.pdf
	@$(if $(REST),$(MAKE) $(REST))
