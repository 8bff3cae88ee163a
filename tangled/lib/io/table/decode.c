/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 2242431985. */
#include "decode.h"
#include <errno.h>
#include <stdint.h>
#include <string.h>

#define BLOCK ((size_t)0x100000)

lr_status lr_decoder_open(lr_decoder *d, FILE *file, const char *encoding,
                          lr_arena *work, lr_error *err) {
    *d = (lr_decoder){.file = file, .encoding = encoding ? encoding : "UTF-8"};
    d->bytes = lr_new_array(work, BLOCK, 1);
    d->now.text = lr_new_array(work, 4 * BLOCK + 1, 1);
    d->next.text = lr_new_array(work, 4 * BLOCK + 1, 1);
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

/* The first null byte, or code beyond U+10FFFF: iconv lets both through. */
static char *end_of_unicode(char *text, char *end) {
    *end = '\0';
    for (;; text++) {
        text += strcspn(text, "\364\365\366\367\370\371\372\373\374\375");
        if (*text != '\364' || (unsigned char)text[1] > 0x8F) {
            return text;
        }
    }
}

static void *decode(void *decoder) {
    lr_decoder *d = decoder;
    lr_text *next = &d->next;
    size_t got = fread(d->bytes + d->held, 1, BLOCK - d->held, d->file);
    next->error = ferror(d->file) ? errno : 0;
    char *in = d->bytes, *out = next->text;
    size_t room = 4 * BLOCK;
    d->held += got;
    next->last = feof(d->file) != 0;
    bool stopped = iconv(d->converter, &in, &d->held, &out, &room) == SIZE_MAX;
    next->garbled = stopped && (errno == EILSEQ || next->last);
    memmove(d->bytes, in, d->held);
    if (next->last) {
        iconv(d->converter, NULL, NULL, &out, &room);
    }
    char *end = end_of_unicode(next->text, out);
    next->garbled = next->garbled || end != out;
    *end = '\0';
    return NULL;
}

lr_status lr_decode_block(lr_decoder *d, lr_error *err) {
    if (d->ahead) {
        pthread_join(d->thread, NULL);
    } else {
        decode(d);
    }
    lr_text spent = d->now;
    d->now = d->next;
    d->next = spent;
    bool more = !d->now.last && !d->now.garbled && d->now.error == 0;
    d->ahead = more && pthread_create(&d->thread, NULL, decode, d) == 0;
    if (d->now.error != 0) {
        return LR_FAIL(err, LR_IO, "cannot read: %s", strerror(d->now.error));
    }
    return LR_OK;
}

void lr_decoder_close(lr_decoder *d) {
    if (d->ahead) {
        pthread_join(d->thread, NULL);
    }
    iconv_close(d->converter);
}
