# The benchmark's entrants from R.
# usage: Rscript peers.R ENTRANT PROBLEM ANSWER
# Prints the least time of a few runs, and writes the coefficients as doubles.

arguments <- commandArgs(trailingOnly = TRUE)

load_problem <- function(path) {
  input <- file(path, "rb")
  on.exit(close(input))
  sizes <- readBin(input, "double", 3)
  x <- readBin(input, "double", sizes[1] * sizes[2])
  dim(x) <- sizes[1:2]
  list(x = x, y = readBin(input, "double", sizes[1]), alphas = readBin(input, "double", sizes[3]))
}

# Without these settings, glmnet ends a path early when the fit stops improving.
lasso <- function(p, ...) {
  glmnet::glmnet.control(fdev = 0, devmax = 1)
  function() {
    fit <- glmnet::glmnet(p$x, p$y, lambda = p$alphas, maxit = 1e7, ...)
    rbind(fit$a0, as.matrix(fit$beta))
  }
}

bootstrap <- function(data, statistic) {
  function() {
    set.seed(1)
    apply(boot::boot(data, statistic, 2000)$t, 2, sd)
  }
}

# Each of these prepares, untimed, and returns the work to be timed.
in_memory <- list(
  "lm" = function(p) function() coef(lm(p$y ~ p$x)),
  "lm.fit" = function(p) {
    x <- cbind(1, p$x)
    function() .lm.fit(x, p$y)$coefficients
  },
  "glmnet" = function(p) lasso(p),
  "glmnet-tight" = function(p) lasso(p, thresh = 1e-12),
  "glmnet-covariance" = function(p) lasso(p, thresh = 1e-12, type.gaussian = "covariance"),
  "net" = function(p) lasso(p, alpha = 0.01),
  "net-tight" = function(p) lasso(p, alpha = 0.01, thresh = 1e-12),
  "boot" = function(p) {
    bootstrap(data.frame(p$x, y = p$y), function(d, i) coef(lm(y ~ ., d[i, ])))
  },
  "boot-lm.fit" = function(p) {
    bootstrap(cbind(p$y, 1, p$x), function(d, i) .lm.fit(d[i, -1], d[i, 1])$coefficients)
  },
  "leaps" = function(p) {
    function() {
      best <- summary(leaps::regsubsets(p$x, p$y, nvmax = ncol(p$x)))
      best$which[which.min(best$bic), ]
    }
  }
)

# These are timed from outside, as whole processes. The target comes last.
from_file <- list(
  "fread-lm" = function(table) coef(summary(lm(y ~ ., table)))[, 1],
  "fread-lm.fit" = function(table) {
    .lm.fit(cbind(1, as.matrix(table[, -"y"])), table$y)$coefficients
  },
  "fread-fixest" = function(table) {
    model <- y ~ x0 + x1 + x2 + x3 + x4 | firm
    fit <- fixest::feols(model, table, vcov = "iid", nthreads = parallel::detectCores())
    fixest::coeftable(fit)[, 1]
  },
  "fread-cv.glmnet" = function(table) {
    set.seed(1)
    fit <- glmnet::cv.glmnet(as.matrix(table[, -"y"]), table$y)
    c(as.vector(coef(fit, s = "lambda.min")), fit$lambda.min)
  }
)

if (arguments[1] %in% names(from_file)) {
  table <- data.table::fread(arguments[2], nThread = parallel::detectCores(), showProgress = FALSE)
  answer <- from_file[[arguments[1]]](table)
} else {
  work <- in_memory[[arguments[1]]](load_problem(arguments[2]))
  times <- c()
  while (length(times) < 5 && sum(times) < 8) {
    times <- c(times, system.time(answer <- work())[["elapsed"]])
  }
  cat(min(times), "\n")
}
writeBin(as.double(answer), arguments[3])
