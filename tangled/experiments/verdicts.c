/* Tangled from chapters/22-accuracy.nw; edit that file. Checksum 618562355. */
#include "lib/fit/solvers.h"
#include "support/lab.h"

static double show_decision(const char *name, lr_matrix F, bool dependent) {
    lr_problem s;
    lr_spectrum C;
    lr_fit_options plain = {0};
    must(lr_standardise(F, new_vector(F.rows), plain, &s, &lab, &why));
    must(lr_rounding_spectrum(&s, &C, &lab, &why));
    double sigma = spectrum_of(s.Z).sigma[F.cols - 1];
    bool discarded = fitted(F, s.y, LR_AUTO).rank <= F.cols;
    claim(discarded == dependent);
    show_row("table", "%s\t%.0e\t%.0e\t%s", name, sigma, C.sigma[F.cols - 1],
             discarded ? "discard" : "keep");
    return sigma;
}

int main(void) {
    lr_random rng = lr_random_seed(15);
    show_row("table", "Features\tIn $Z$\tIn $C$\tDecision");
    lr_matrix powers = powers_of(load_nist("filip").features, 10);
    double real =
        show_decision("$x, x^2, \\dots, x^{10}$ (Filip)", powers, false);
    claim(show_decision("start, end, duration", random_events(&rng, 50), true) >
          real);
    return 0;
}
