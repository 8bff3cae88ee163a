/* Tangled from chapters/appendices/handouts.nw; edit that file. Checksum 1265247531. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    uint64_t crc, size, offset;
} entry;

static uint64_t written;

static void put(uint64_t value, int bytes) {
    for (; bytes-- > 0; value >>= 8, written++) {
        putchar((int)(value & 255));
    }
}

static void put_header(const entry *e, int in_directory) {
    put(in_directory ? 0x02014b50 : 0x04034b50, 4);
    put(10, in_directory ? 2 : 0); /* the version that made it */
    put(10, 6);                    /* the version needed; no flags; stored */
    put(0x00210000, 4);            /* the first day of 1980 */
    put(e->crc, 4);
    put(e->size, 4);
    put(e->size, 4);
    put(strlen(e->name), 4);
    put(0, in_directory ? 10 : 0);
    put(e->offset, in_directory ? 4 : 0);
    for (const char *c = e->name; *c != '\0'; c++) {
        put((unsigned char)*c, 1);
    }
}

static entry put_file(const char *name) {
    entry e = {name, 0xffffffff, 0, written};
    FILE *file = fopen(name, "rb");
    if (file == NULL) {
        perror(name);
        exit(1);
    }
    for (int c; (c = getc(file)) != EOF; e.size++) {
        e.crc ^= (uint64_t)c;
        for (int bit = 0; bit < 8; bit++) {
            e.crc = e.crc >> 1 ^ (e.crc & 1 ? 0xedb88320 : 0);
        }
    }
    e.crc ^= 0xffffffff;
    put_header(&e, 0);
    if (ferror(file) || fseek(file, 0, SEEK_SET) != 0) {
        perror(name);
        exit(1);
    }
    for (uint64_t k = 0; k < e.size; k++) {
        put((uint64_t)getc(file), 1);
    }
    fclose(file);
    return e;
}

/* usage: pack FILE... >ARCHIVE */
int main(int argc, char **argv) {
    size_t count = (size_t)argc - 1;
    entry *entries = calloc(count + 1, sizeof *entries);
    if (entries == NULL) {
        return 1;
    }
    for (size_t k = 0; k < count; k++) {
        entries[k] = put_file(argv[k + 1]);
    }
    uint64_t start = written;
    for (size_t k = 0; k < count; k++) {
        put_header(&entries[k], 1);
    }
    uint64_t size = written - start;
    put(0x06054b50, 8);
    put(count, 2);
    put(count, 2);
    put(size, 4);
    put(start, 4);
    put(0, 2);
    free(entries);
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 1;
}
