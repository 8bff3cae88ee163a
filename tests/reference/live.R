# Writes live.json, which the live figures are checked against. Run it from the
# top of the project, with sandwich, MASS, glmnet and jsonlite installed:
#     Rscript tests/reference/live.R

# The figures draw their samples from SplitMix64. R has no 64-bit integers, so a
# number here is a row of four digits in base 65536, the least first.
digits_of <- function(hex) {
  rev(strtoi(substring(hex, c(1, 5, 9, 13), c(4, 8, 12, 16)), 16))
}
carried <- function(a) {
  for (k in 1:3) a[, k + 1] <- a[, k + 1] + a[, k] %/% 65536
  a %% 65536
}
times <- function(a, hex) {
  b <- digits_of(hex)
  carried(sapply(1:4, function(k) a[, 1:k, drop = FALSE] %*% b[k:1]))
}
xor_shifted <- function(a, by) {
  wide <- cbind(a, 0, 0)[, by %/% 16 + 1:5]
  unit <- 2^(by %% 16)
  shifted <- wide[, 1:4] %/% unit + wide[, 2:5] %% unit * 65536 / unit
  matrix(bitwXor(a, shifted), ncol = 4)
}
generator <- function(seed, count = 30000) {
  a <- times(cbind(seq_len(count), 0, 0, 0), "9E3779B97F4A7C15")
  a[, 1] <- a[, 1] + seed
  a <- times(xor_shifted(carried(a), 30), "BF58476D1CE4E5B9")
  a <- xor_shifted(times(xor_shifted(a, 27), "94D049BB133111EB"), 31)
  used <- 0
  take <- function(n) {
    used <<- used + n
    a[used - n + seq_len(n), , drop = FALSE]
  }
  uniform <- function(n) {
    b <- take(n)
    drop(cbind(b[, 1] %/% 2048, b[, -1, drop = FALSE]) %*% 2^c(0, 5, 21, 37)) / 2^53
  }
  list(
    uniform = uniform,
    below = function(n) Reduce(function(r, d) (r * 65536 + d) %% n, rev(take(1)), 0),
    normal = function(n) {
      u <- matrix(uniform(2 * n), 2)
      sqrt(-2 * log(1 - u[1, ])) * cos(2 * pi * u[2, ])
    }
  )
}
columns <- function(g, m, n, rho) {
  shared <- g$normal(m)
  sqrt(rho) * shared + sqrt(1 - rho) * matrix(g$normal(m * n), m)
}
# Rows of some uniform draws and then a normal one.
rows_of <- function(g, m, uniforms) {
  t(replicate(m, c(g$uniform(uniforms), g$normal(1))))
}
doses <- c(1, 2, 4, 6, 7)
out <- list()

misses <- function(m, reach) {
  x <- rep_len(doses, m)
  sum(sapply(3:22, function(seed) {
    y <- 1 + 2 * x + sqrt(14 / 3) * matrix(generator(seed, 5000)$normal(50 * m), m)
    fit <- lm(y ~ x, list(x = x, y = y))
    errors <- sigma(fit) * sqrt(solve(crossprod(cbind(1, x)))[2, 2])
    sum(abs(coef(fit)[2, ] - 2) > reach * errors)
  }))
}
sizes <- c(5, 50, 5, 50)
reaches <- c(qt(0.975, c(3, 48)), 1.96, 1.96)
out$misses <- mapply(misses, sizes, reaches)
out$rates <- 2 * pt(-reaches, sizes - 2)

g <- generator(1)
e <- sqrt(2) * g$normal(440)
x <- columns(g, 440, 32, 0)
d <- data.frame(x, y = e + x[, 1] + x[, 2])
fit <- lm(y ~ ., d[1:40, ])
test <- d[-(1:40), ]
out$noise <- c(
  summary(fit)$r.squared, summary(fit)$adj.r.squared,
  1 - sum((test$y - predict(fit, test))^2) / sum((test$y - mean(test$y))^2)
)

u <- rows_of(generator(9), 200, 1)
x <- 8 * u[, 1]
r <- resid(lm(1 + 2 * x + 2 * u[, 2] ~ x))
out$floor <- 0.02 * mean(r^2 * (1 + (x - mean(x))^2)) / 4

out$simpson <- c(sapply(c(2, 0), function(favour) {
  g <- generator(101)
  e <- g$normal(90)
  z <- 0:89 %% 3
  x <- 0.5 + favour * z + 3 * rep(g$uniform(30), each = 3)
  y <- 4 - 0.5 * x + 4 * z + e
  c(coef(lm(y ~ x))[2], coef(lm(y ~ x + z))[2])
}))

out$sandwich <- c(sapply(c(0.1, 10), function(ratio) {
  x <- 8 * (1:200 - 0.5) / 200
  tau <- ratio^(abs(x - 4) / 4)
  tau <- tau / sqrt(mean(tau^2))
  fit <- lm(1 + 2 * x + tau * generator(1)$normal(200) ~ x)
  sqrt(c(
    sandwich::vcovHC(fit, omega = tau^2)[2, 2], vcov(fit)[2, 2],
    sandwich::vcovHC(fit, "HC3")[2, 2]
  ))
}))

out$huber <- c(mapply(function(last_x, last_y) {
  x <- c(1 + 0:18 / 3, last_x)
  y <- c(1 + 2 * x[-20] + generator(18)$normal(19), last_y)
  c(coef(lm(y ~ x))[2], coef(MASS::rlm(y ~ x, acc = 1e-12, maxit = 500))[2])
}, c(7, 7, 30), c(25, 60, 15)))

out$logistic <- c(sapply(c(2, 3.9), function(second) {
  x <- replace(doses, 2, second)
  fit <- glm(c(0, 1, 0, 1, 1) ~ x, binomial, epsilon = 1e-14)
  coef(summary(fit))[2, 1:2]
}))

u <- rows_of(generator(19), 144, 2)
d <- data.frame(f = 30 * u[, 1], t = 15 + 20 * u[, 2])
fit <- lm(0.4 + 0.06 * f + 0.015 * (t - 20) + 0.08 * u[, 3] ~ f + t, d)
p <- predict(fit, data.frame(f = 0:30, t = 20), interval = "prediction", weights = 3)
out$margin <- max(p[, "upr"] - p[, "fit"]) / coef(fit)[2]

truth <- function(x) 14 * x * exp(-x / 3) + 1
twenty_rows <- function(sample) {
  u <- rows_of(generator(33 + sample, 60), 20, 1)
  x <- (0:19 + u[, 1]) / 2
  data.frame(x, y = truth(x) + u[, 2])
}
test_rmse <- function(fit) {
  squared <- function(x) (predict(fit, data.frame(x)) - truth(x))^2
  sqrt(1 + integrate(squared, 0, 10, rel.tol = 1e-9)$value / 10)
}
d <- twenty_rows(0)
fits <- lapply(1:15, function(degree) lm(y ~ poly(x, degree), d))
out$degree_test <- sapply(fits, test_rmse)
out$degree_training <- sapply(fits, function(fit) sqrt(mean(resid(fit)^2)))
out$degree_others <- sapply(1:5, function(k) test_rmse(lm(y ~ poly(x, 15), twenty_rows(k))))
out$knots <- sapply(list(6:9, c(0, 2, 4, 8)), function(k) {
  test_rmse(lm(y ~ splines::ns(x, knots = k[2:3], Boundary.knots = k[c(1, 4)]), d))
})

shuffled <- function(seed) {
  g <- generator(seed, 20)
  fold <- 0:19 %% 5
  for (i in 20:2) {
    j <- g$below(i) + 1
    fold[c(i, j)] <- fold[c(j, i)]
  }
  fold
}
fold_mse <- function(fold, degree) {
  sapply(0:4, function(f) {
    fit <- lm(y ~ poly(x, degree), d[fold != f, ])
    mean((d$y - predict(fit, d))[fold == f]^2)
  })
}
out$each_fold <- sqrt(fold_mse(shuffled(1), 9))
out$fold_has_end <- as.numeric(0:4 %in% shuffled(1)[c(1, 20)])
out$chosen <- sapply(1:8, function(seed) {
  which.min(sapply(1:9, function(degree) mean(fold_mse(shuffled(seed), degree))))
})

out$selection <- c(sapply(c(2, log(100)), function(charge) {
  rowSums(sapply(1:20, function(seed) {
    g <- generator(seed, 9000)
    noise <- data.frame(columns(g, 200, 20, 0), y = g$normal(200))
    first <- noise[1:100, ]
    fit <- step(
      lm(y ~ 1, first), reformulate(names(noise)[1:20]),
      direction = "forward", k = charge, trace = 0
    )
    significant <- function(f) sum(coef(summary(f))[-1, 4] < 0.05)
    c(fit$rank - 1, significant(fit), significant(lm(formula(fit), noise[101:200, ])))
  }))
}))

x <- scale(columns(generator(36), 30, 2, 0.999)) * sqrt(30 / 29)
solver <- solve(crossprod(x) + diag(2), t(x))
out$ridge <- c(sapply(list(c(1, 1), c(3, -1)), function(w) {
  c(sum((solver %*% x %*% w - w)^2), sum(solver^2))
}))

g <- generator(41)
x <- columns(g, 60, 10, 0.5)
y <- g$normal(60) + x[, 1:3] %*% c(3, -2, 1.5)
out$lasso <- as.numeric(glmnet::glmnet(x, y, lambda = 0.5, thresh = 1e-20)$beta)

out <- lapply(out, unname)
jsonlite::write_json(out, "tests/reference/live.json", digits = I(15), pretty = TRUE)
