/* Tangled from chapters/appendices/command-source.nw; edit that file. Checksum 925489512. */
#include "command.h"
#include <getopt.h>
#include <string.h>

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

static void move_to_list(word_list *list) {
    if (list->last != NULL) {
        list->values[list->count++] = list->last;
        list->last = NULL;
    }
}

static lr_status take_file(verb v, words *w, const char *word, lr_error *err) {
    bool model = (v == PREDICT || v == SCORE) && w->model == NULL;
    return set_once(model ? &w->model : &w->file, word, "", "the file", err);
}

lr_status gather_words(int argc, char **argv, verb v, words *w, lr_error *err) {
    const char *all = "fit path predict score", *learning = "fit path";
    const struct {
        const char *name, **slot;
        int takes_value;
        const char *verbs;
    } known[] = {
        {"help", &w->help, 0, all},
        {"formula", &w->formula, 1, learning},
        {"baseline", &w->baselines.last, 1, learning},
        {"test", &w->tests.last, 1, "fit"},
        {"against", &w->against, 1, "fit"},
        {"lags", &w->lags, 1, "fit"},
        {"draws", &w->draws, 1, "fit"},
        {"select", &w->select, 1, "fit"},
        {"by", &w->by, 1, "fit"},
        {"rows", &w->rows, 1, "fit"},
        {"show", &w->show, 1, "fit"},
        {"id", &w->id, 1, learning},
        {"omit", &w->omit, 1, learning},
        {"level", &w->level, 1, "fit predict"},
        {"json", &w->json, 0, "fit score"},
        {"no-intercept", &w->no_intercept, 0, learning},
        {"target", &w->target, 1, learning},
        {"features", &w->features, 1, learning},
        {"ignore", &w->ignore, 1, learning},
        {"categorical", &w->categorical, 1, learning},
        {"log", &w->log, 1, learning},
        {"degree", &w->degree, 1, learning},
        {"missing", &w->missing, 1, learning},
        {"weights", &w->weights, 1, learning},
        {"l1-ratio", &w->l1_ratio, 1, learning},
        {"plot", &w->plot, 1, learning},
        {"stream", &w->stream, 0, "fit"},
        {"solver", &w->solver, 1, "fit"},
        {"rate", &w->rate, 1, "fit"},
        {"seed", &w->seed, 1, "fit"},
        {"ridge", &w->ridge, 1, "fit"},
        {"lasso", &w->lasso, 1, "fit"},
        {"se", &w->se, 1, "fit"},
        {"cv", &w->cv, 1, "fit"},
        {"group", &w->group, 1, "fit"},
        {"save", &w->save, 1, "fit"},
        {"penalty", &w->penalty, 1, "path"},
        {"interval", &w->interval, 1, "predict"},
        {"delimiter", &w->delimiter, 1, all},
        {"decimal", &w->decimal, 1, all},
        {"skip", &w->skip, 1, all},
        {"encoding", &w->encoding, 1, all},
        {"na", &w->na, 1, all}};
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
            return LR_FAIL(err, LR_INVALID, "unknown option %.60s%s", word,
                           strncmp(word, "--cluster", 9) == 0
                               ? "; errors are clustered by --group"
                               : "");
        }
        int k = code == 'h' ? 0 : code - FIRST_CODE;
        if (k >= 0 && strstr(known[k].verbs, argv[0]) == NULL) {
            return LR_FAIL(err, LR_INVALID, "--%s is not an option of %s",
                           known[k].name, argv[0]);
        }
        LR_TRY(k < 0 ? take_file(v, w, optarg, err)
                     : set_once(known[k].slot, optarg, "--", known[k].name, err));
        move_to_list(&w->baselines);
        move_to_list(&w->tests);
    }
    for (; optind < argc; optind++) {
        LR_TRY(take_file(v, w, argv[optind], err));
    }
    return LR_OK;
}
