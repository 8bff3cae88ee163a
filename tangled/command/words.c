/* Tangled from chapters/A8-command.nw; edit that file. Checksum 2796870476. */
#include "command.h"
#include <getopt.h>

#define FIRST_CODE 256

/* A second value would silently replace the first, so it is refused. */
static lr_status set_once(const char **slot, const char *value,
                          const char *dashes, const char *name, lr_error *err) {
    if (*slot != NULL) {
        return LR_FAIL(err, LR_INVALID, "%s%s is given twice", dashes, name);
    }
    *slot = value != NULL ? value : "";
    return LR_OK;
}

lr_status gather_words(int argc, char **argv, words *w, lr_error *err) {
    const struct {
        const char *name, **slot;
        int takes_value;
    } known[] = {
        {"help", &w->help, 0},
        {"json", &w->json, 0},
        {"no-intercept", &w->no_intercept, 0},
        {"target", &w->target, 1},
        {"features", &w->features, 1},
        {"ignore", &w->ignore, 1},
        {"categorical", &w->categorical, 1},
        {"log", &w->log, 1},
        {"degree", &w->degree, 1},
        {"missing", &w->missing, 1},
        {"solver", &w->solver, 1},
        {"rate", &w->rate, 1},
        {"seed", &w->seed, 1},
        {"ridge", &w->ridge, 1},
        {"lasso", &w->lasso, 1},
        {"l1-ratio", &w->l1_ratio, 1},
        {"penalty", &w->penalty, 1},
        {"weights", &w->weights, 1},
        {"se", &w->se, 1},
        {"cv", &w->cv, 1},
        {"group", &w->group, 1},
        {"delimiter", &w->delimiter, 1},
        {"decimal", &w->decimal, 1},
        {"skip", &w->skip, 1},
        {"encoding", &w->encoding, 1}};
    struct option options[sizeof known / sizeof *known + 1] = {{0}};
    for (size_t k = 0; k < sizeof known / sizeof *known; k++) {
        options[k] = (struct option){known[k].name, known[k].takes_value, NULL,
                                     FIRST_CODE + (int)k};
    }
    for (;;) {
        const char *word = optind < argc ? argv[optind] : "";
        int code = getopt_long(argc, argv, "-:h", options, NULL);
        if (code == -1) {
            break;
        }
        if (code == ':') {
            return LR_FAIL(err, LR_INVALID, "%.60s needs a value", word);
        }
        if (code == '?') {
            return LR_FAIL(err, LR_INVALID, "unknown option %.60s", word);
        }
        int k = code == 'h' ? 0 : code - FIRST_CODE;
        LR_TRY(k < 0 ? set_once(&w->file, optarg, "", "the file", err)
                     : set_once(known[k].slot, optarg, "--", known[k].name, err));
    }
    for (; optind < argc; optind++) {
        LR_TRY(set_once(&w->file, argv[optind], "", "the file", err));
    }
    return LR_OK;
}
