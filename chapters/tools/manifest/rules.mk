# The pages, labels and exercises of the book, for the weaver and the other tools.

GUIDES := $(sort $(wildcard book/guides/*.md book/back/*.md))
MANIFEST := build/manifest.tsv

$(MANIFEST): $(CHAPTERS) $(GUIDES) $(call setting,pages,$(CHAPTERS) $(GUIDES)) \
    chapters/tools/manifest/parse.awk
	$(check_utf8)
	$(Q)LC_ALL=C awk -f $(lastword $^) $(CHAPTERS) $(GUIDES) >$@.$$$$ && mv $@.$$$$ $@ || \
	    { rm -f $@.$$$$; exit 1; }
