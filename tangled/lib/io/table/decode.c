/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 437724618. */
#include "decode.h"
#include <errno.h>
#include <linreg/frame.h>
#include <stdint.h>
#include <string.h>
#include <utf8proc.h>

/* The layout is found from the first block, so that one is shorter. */
#define FIRST_BLOCK ((size_t)0x100000)
#define BLOCK (4 * FIRST_BLOCK)

static size_t block_bytes(const lr_decoder *d) {
    return d->blocks == 0 ? FIRST_BLOCK : BLOCK;
}

static char *new_text_block(lr_decoder *d) {
    return lr_new_array(d->work, (d->converts ? 4 : 1) * block_bytes(d) + 1, 1);
}

lr_status lr_decoder_open(lr_decoder *d, FILE *file, const char *encoding,
                          lr_arena *work, lr_error *err) {
    *d = (lr_decoder){.file = file, .encoding = encoding ? encoding : "UTF-8"};
    d->converts = !lr_same_letters(d->encoding, "UTF-8");
    d->work = work;
    d->bytes = lr_new_array(work, d->converts ? BLOCK : 3, 1);
    d->next.text = new_text_block(d);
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

/* Whether the next 64 bytes are ASCII, and not null. */
static bool is_ascii(const char *text) {
    unsigned char bits = 0;
    for (size_t k = 0; k < 64; k++) {
        bits |= (unsigned char)(text[k] | (text[k] - 1));
    }
    return bits < 0x80;
}

/* The first byte that is null, or begins no whole and valid character. */
static char *end_of_unicode(char *text, const char *end) {
    while (text < end) {
        const char *stop = end - text < 64 ? end : text + 64;
        text += stop - text == 64 && is_ascii(text) ? 64 : 0;
        for (utf8proc_ssize_t bytes; text < stop; text += bytes) {
            utf8proc_int32_t c = (unsigned char)*text;
            bytes =
                c < 0x80 ? 1 : utf8proc_iterate((void *)text, end - text, &c);
            if (c <= 0) {
                return text;
            }
        }
    }
    return text;
}

static char *convert(lr_decoder *d, lr_text *next) {
    char *in = d->bytes, *out = next->text;
    size_t room = 4 * block_bytes(d);
    bool stopped = iconv(d->converter, &in, &d->held, &out, &room) == SIZE_MAX;
    next->garbled = stopped && (errno == EILSEQ || next->last);
    memmove(d->bytes, in, d->held);
    if (next->last) {
        iconv(d->converter, NULL, NULL, &out, &room);
    }
    char *end = end_of_unicode(next->text, out);
    next->garbled = next->garbled || end != out;
    return end;
}

static char *check(lr_decoder *d, lr_text *next) {
    char *end = end_of_unicode(next->text, next->text + d->held);
    d->held -= (size_t)(end - next->text);
    next->garbled = d->held > (next->last ? 0 : 3);
    memcpy(d->bytes, end, next->garbled ? 0 : d->held);
    return end;
}

static void *decode(void *decoder) {
    lr_decoder *d = decoder;
    lr_text *next = &d->next;
    char *to = d->converts ? d->bytes : memcpy(next->text, d->bytes, d->held);
    d->held += fread(to + d->held, 1, block_bytes(d) - d->held, d->file);
    next->error = ferror(d->file) ? errno : 0;
    next->last = feof(d->file) != 0;
    *(d->converts ? convert(d, next) : check(d, next)) = '\0';
    return NULL;
}

lr_status lr_decode_block(lr_decoder *d, lr_error *err) {
    if (d->ahead) {
        pthread_join(d->thread, NULL);
        d->ahead = false;
    } else {
        decode(d);
    }
    lr_text spent = d->now;
    d->now = d->next;
    d->next = spent;
    bool more = !d->now.last && !d->now.garbled && d->now.error == 0;
    if (++d->blocks <= 2 && more) { /* two long blocks will take turns */
        d->next.text = new_text_block(d);
        LR_TRY(lr_arena_status(d->work, err));
    }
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
