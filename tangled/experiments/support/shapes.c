/* Tangled from chapters/08-eigenvalues.nw; edit that file. Checksum 2621139299. */
#include "shapes.h"

lr_bowl bowl_of(lr_matrix X, const double *y) {
    lr_bowl bowl;
    must(lr_survey(X, y, &bowl, &lab, &why));
    return bowl;
}

double kappa_of(lr_bowl bowl) {
    return bowl.lambda[0] / bowl.lambda[bowl.count - 1];
}

lr_matrix scaled(lr_matrix features, lr_scaling_kind kind,
                 lr_scaling *scalings) {
    lr_matrix Z = new_matrix(features.rows, features.cols);
    lr_copy(features, Z);
    for (size_t j = 0; j < Z.cols; j++) {
        lr_scaling s = lr_learn_scaling(kind, lr_column(Z, j), Z.rows);
        lr_apply_scaling(s, lr_column(Z, j), Z.rows);
        if (scalings != NULL) {
            scalings[j] = s;
        }
    }
    return Z;
}

walker start_standardised(dataset d) {
    return start(with_ones(scaled(d.features, LR_STANDARDISE, NULL)), d.y);
}

walker seedlings_in_form(size_t k) {
    const lr_scaling by_hand[] = {{0, 1}, {-10, 1}, {0, 0.1}};
    const lr_scaling_kind kinds[] = {LR_MIN_MAX, LR_CENTRE, LR_STANDARDISE};
    lr_matrix X = seedling_design();
    lr_apply_scaling(k < 3 ? by_hand[k]
                           : lr_learn_scaling(kinds[k - 3], seedling_x, 5),
                     lr_column(X, 1), 5);
    return start(X, seedling_y);
}
