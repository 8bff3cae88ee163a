/* Tangled from chapters/A3-table.nw; edit that file. Checksum 2104557812. */
#include "decode.h"
#include <errno.h>
#include <stdint.h>
#include <string.h>

#define BLOCK ((size_t)0x100000)

lr_status lr_decoder_open(lr_decoder *d, FILE *file, const char *encoding,
                          lr_arena *work, lr_error *err) {
    *d = (lr_decoder){.file = file, .encoding = encoding ? encoding : "UTF-8"};
    d->bytes = lr_new_array(work, BLOCK, 1);
    d->text = lr_new_array(work, 4 * BLOCK + 1, 1);
    LR_TRY(lr_arena_status(work, err));
    d->converter = iconv_open("UTF-8", d->encoding);
    if ((intptr_t)d->converter == -1 && errno == ENOMEM) {
        return LR_FAIL(err, LR_NO_MEMORY, "out of memory");
    }
    if ((intptr_t)d->converter == -1) {
        return LR_FAIL(err, LR_INVALID, "unknown encoding %.60s", d->encoding);
    }
    return LR_OK;
}

lr_status lr_decode_block(lr_decoder *d, lr_error *err) {
    size_t got = fread(d->bytes + d->held, 1, BLOCK - d->held, d->file);
    if (ferror(d->file)) {
        return LR_FAIL(err, LR_IO, "cannot read: %s", strerror(errno));
    }
    char *in = d->bytes, *out = d->text;
    size_t room = 4 * BLOCK;
    d->held += got;
    d->last = feof(d->file) != 0;
    bool stopped = iconv(d->converter, &in, &d->held, &out, &room) == SIZE_MAX;
    d->garbled = stopped && (errno == EILSEQ || d->last);
    memmove(d->bytes, in, d->held);
    *out = '\0';
    d->garbled = d->garbled || d->text + strlen(d->text) != out;
    return LR_OK;
}

void lr_decoder_close(lr_decoder *d) {
    iconv_close(d->converter);
}
