/* Tangled from chapters/appendices/table-reader.nw; edit that file. Checksum 3254721341. */
#ifndef LINREG_IO_TABLE_DECODE_H
#define LINREG_IO_TABLE_DECODE_H
#include <iconv.h>
#include <linreg/arena.h>
#include <pthread.h>
#include <stdio.h>

typedef struct {
    char *text;   /* a string of UTF-8 */
    bool last;    /* the file ends with it */
    bool garbled; /* what follows it is not text */
    int error;    /* from reading it, or 0 */
} lr_text;

typedef struct {
    lr_text now, next;
    const char *encoding;
    FILE *file;
    bool converts;
    iconv_t converter;
    char *bytes;
    size_t held, blocks;
    lr_arena *work;
    bool ahead; /* the thread is at work on `next` */
    pthread_t thread;
} lr_decoder;

/* Only a decoder that opened needs closing. Each block is left in `now`. */
lr_status lr_decoder_open(lr_decoder *d, FILE *file, const char *encoding,
                          lr_arena *work, lr_error *err);
lr_status lr_decode_block(lr_decoder *d, lr_error *err);
void lr_decoder_close(lr_decoder *d);

#endif
