# Helpers that every folder's rules use.

# Recipes start with $(Q), which hides the command unless V=1.
Q := $(if $(V),,@)

# $(call say,VERB) announces a step, and makes the target's folder.
say = @printf '  %-8s %s\n' '$1' '$@' && mkdir -p $(@D)

# $(call need,NAME...) stops, naming the package, if one of packages.txt's
# tools is missing.
need = @CC=$(call quote,$(CC)) CXX=$(call quote,$(CXX)) \
    CPPFLAGS=$(call quote,$(CPPFLAGS)) sh chapters/tools/setup/need.sh $1

# A recipe's step that refuses its prerequisites, if any source among them is not UTF-8.
check_utf8 = @LC_ALL=C awk -f chapters/tools/make/utf8.awk $(filter-out build/% FORCE,$^) >&2

# Something built that is dated in the future would hide every edit until then.
$(shell exec 2>/dev/null; mkdir -p build/settings && touch build/now && \
    find build book/html book/*.pdf -type f -newer build/now -exec touch -c -t 198001010000 {} +)

quote = '$(subst ','\'',$1)'

# $(call setting,NAME,TEXT) names a file that changes only when TEXT does.
# Depend on it to rebuild after a change of flags, or of a list of inputs.
setting = build/settings/$1$(shell text=$(call quote,$2) file=build/settings/$1; \
    test -f $$file && old=$$(cat $$file) && test "$$old" = "$$text" || \
    printf '%s\n' "$$text" >$$file)

.PHONY: FORCE
FORCE:
