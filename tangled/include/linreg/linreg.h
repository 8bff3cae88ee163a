/* Tangled from chapters/appendices/packaging.nw; edit that file. Checksum 2993816122. */
#ifndef LINREG_LINREG_H
#define LINREG_LINREG_H

#define LR_VERSION "0.1"

#include <linreg/bowl.h>
#include <linreg/descent.h>
#include <linreg/distributions.h>
#include <linreg/forecast.h>
#include <linreg/kernels.h>
#include <linreg/lasso.h>
#include <linreg/leverage.h>
#include <linreg/line.h>
#include <linreg/moments.h>
#include <linreg/plot.h>
#include <linreg/reflect.h>
#include <linreg/ridge.h>
#include <linreg/scaling.h>
#include <linreg/solve.h>
#include <linreg/store.h>
#include <linreg/twofold.h>
#include <linreg/vector.h>

#endif
