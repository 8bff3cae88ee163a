/* Tangled from chapters/05-qr.nw; edit that file. Checksum 555007892. */
#include "support/lab.h"
#include <linreg/moments.h>
#include <linreg/solve.h>

typedef lr_status solver(lr_matrix, const double *, double *, lr_matrix,
                         lr_error *);

typedef struct {
    double cond, digits;
} outcome;

static outcome try_columns(dataset d, bool scale, bool centre, solver *solve) {
    lr_matrix Z = with_ones(d.features), R = new_matrix(7, 7);
    size_t m = Z.rows, p = 7;
    double *y = d.y, theta[7], mean[7], s[7];
    for (size_t j = 1; j < p; j++) {
        double *z = lr_column(Z, j);
        mean[j] = centre ? lr_mean(z, m) : 0;
        lr_axpy(-mean[j], lr_column(Z, 0), z, m);
        s[j] = scale ? lr_norm(z, m) / sqrt((double)m) : 1;
        lr_divide(z, s[j], m);
    }
    must(solve(Z, y, theta, R, &why));
    for (size_t j = 1; j < p; j++) {
        theta[j] /= s[j];
        theta[0] -= theta[j] * mean[j];
    }
    return (outcome){condition_of(Z),
                     fewest_digits(theta, certified("longley", p), p)};
}

int main(void) {
    const char *const names[] = {"Raw", "Scaled", "Centred and scaled"};
    dataset d = load_nist("longley");
    outcome gram[3], qr[3];
    show_row("digits", "Columns\tCondition number\tCholesky\tQR");
    for (size_t k = 0; k < 3; k++) {
        gram[k] = try_columns(d, k >= 1, k == 2, lr_solve_cholesky);
        qr[k] = try_columns(d, k >= 1, k == 2, lr_solve_qr);
        show_row("digits", "%s\t%.1e\t%.1f\t%.1f", names[k], qr[k].cond,
                 gram[k].digits, qr[k].digits);
    }
    double lost = log10(qr[1].cond);
    for (size_t k = 0; k < 2; k++) {
        claim(fabs(16 - lost - qr[k].digits) < 2);
        claim(fabs(16 - 2 * lost - gram[k].digits) < 2);
    }
    claim(qr[1].digits < qr[0].digits + 0.5);
    claim(gram[1].digits < gram[0].digits + 0.5);
    claim(qr[0].digits > 18 - log10(qr[0].cond));
    claim(gram[2].digits > gram[1].digits + 2 && qr[2].digits > qr[1].digits);
    show_value("cond", "%.0e", qr[0].cond);
    show_value("scaled_cond", "%.0e", qr[1].cond);
    show_value("standard_cond", "%.0f", qr[2].cond);
    double *theta = fitted(d.features, d.y, LR_QR).theta;
    show_value("library", "%.1f",
               fewest_digits(theta, certified("longley", 7), 7));
    return 0;
}
