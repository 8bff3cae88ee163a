# Writes what the errors, tests and tails are tested against: greenhouse.csv,
# inference.json and tails.json. Run it from the top of the project, with the
# packages sandwich, lmtest and car installed:
#     Rscript tests/reference/inference.R

here <- "tests/reference"

write_vectors <- function(vectors, name) {
  versions <- sprintf(
    "R %s, sandwich %s, car %s", getRversion(),
    packageVersion("sandwich"), packageVersion("car")
  )
  numbers <- vapply(vectors, function(v) toString(sprintf("%.17g", v)), "")
  lines <- c(
    sprintf('"source": "%s"', versions),
    sprintf('"%s": [%s]', names(vectors), numbers)
  )
  text <- paste0("{\n", paste(lines, collapse = ",\n"), "\n}")
  writeLines(text, file.path(here, name))
}

# Each row is the mean of some plants, and the noise also grows with the dose.
invent_greenhouse <- function() {
  set.seed(1)
  rows <- data.frame(
    dose = round(runif(40, 1, 9), 2), light = round(exp(rnorm(40, 5, 0.6))),
    tray = sample(c("a", "b", "c"), 40, TRUE), plants = sample(1:6, 40, TRUE)
  )
  truth <- 3 * rows$dose - 0.2 * rows$dose^2 + 2 * log(rows$light) +
    (rows$tray == "b")
  noise <- rnorm(40) * rows$dose / 3 / sqrt(rows$plants)
  rows$growth <- round(truth + noise, 2)
  path <- file.path(here, "greenhouse.csv")
  write.csv(rows, path, row.names = FALSE, quote = FALSE)
  read.csv(path)
}

# Coefficients are numbered as in theta, where the intercept is 0.
tests_of <- function(fit, kind) {
  v <- if (kind == "classical") vcov(fit) else sandwich::vcovHC(fit, toupper(kind))
  b <- coef(fit)
  nu <- df.residual(fit)
  se <- sqrt(diag(v))
  reach <- qt(0.975, nu) * se
  table <- cbind(b, se, b / se, 2 * pt(-abs(b / se), nu), b - reach, b + reach)
  result <- asplit(table, 1)
  names(result) <- paste(kind, seq_along(b) - attr(terms(fit), "intercept"))
  last_two <- tail(diag(length(b)), 2)
  wald <- car::linearHypothesis(fit, last_two, vcov. = v)
  result[[paste(kind, "last two")]] <- c(wald$F[2], wald$`Pr(>F)`[2])
  result
}

# The clusters are the rows that have the same number of plants.
clustered <- function(fit, cluster) {
  v <- sandwich::vcovCL(fit, cluster = cluster, type = "HC1")
  nu <- length(unique(cluster)) - 1
  table <- lmtest::coeftest(fit, v, df = nu)
  slopes <- coef(fit)[-1]
  f <- drop(slopes %*% solve(v[-1, -1], slopes)) / length(slopes)
  c(t(cbind(table, confint(table))), f, pf(f, length(slopes), nu, lower.tail = FALSE))
}

reach_of <- function(fit, interval) {
  bounds <- suppressWarnings(predict(fit, interval = interval))
  bounds[1:40, "upr"] - bounds[1:40, "fit"]
}

describe <- function(fit) {
  kinds <- c("classical", "hc0", "hc1", "hc2", "hc3")
  c(
    do.call(c, lapply(kinds, tests_of, fit = fit)),
    list(
      sigma = sigma(fit), f = summary(fit)$fstatistic,
      r2 = c(summary(fit)$r.squared, summary(fit)$adj.r.squared),
      leverage = hatvalues(fit)[1:40], standardised = rstandard(fit)[1:40],
      cook = cooks.distance(fit)[1:40],
      confidence = reach_of(fit, "confidence"),
      prediction = reach_of(fit, "prediction")
    )
  )
}

greenhouse <- invent_greenhouse()
curve <- growth ~ dose + log(light) + tray + I(dose^2) + I(dose * log(light)) +
  I(log(light)^2)
fits <- list(
  diabetes = lm(progression ~ ., read.csv("data/diabetes.csv")),
  curved = lm(curve, greenhouse),
  weighted = lm(curve, greenhouse, weights = plants),
  origin = lm(growth ~ 0 + dose + log(light), greenhouse)
)
vectors <- do.call(c, lapply(fits, describe))
names(vectors) <- sub(".", " ", names(vectors), fixed = TRUE)
vectors[["diabetes inflation"]] <- car::vif(fits$diabetes)
plane <- growth ~ dose + light + tray
vectors[["clustered"]] <- clustered(lm(plane, greenhouse), greenhouse$plants)
vectors[["clustered weighted"]] <- clustered(
  lm(growth ~ dose + tray, greenhouse, weights = light), greenhouse$plants
)
write_vectors(vectors, "inference.json")

freedoms <- c(1, 2, 3, 10, 31, 440, 1e5, 1e9)
f <- expand.grid(
  f = c(1e-6, 0.3, 0.999, 1, 1.7, 4, 30, 900, 1e12),
  q = c(1, 2, 5, 10, 700), nu = freedoms
)
f$tail <- pbeta(f$q * f$f / (f$nu + f$q * f$f), f$q / 2, f$nu / 2, lower.tail = FALSE)
far <- f$q * f$f > f$nu
f$tail[far] <- with(f[far, ], pbeta(nu / (nu + q * f), nu / 2, q / 2))
critical <- expand.grid(tails = c(0.9, 0.5, 0.05, 1e-3, 1e-12), nu = freedoms)
critical$t <- qt(critical$tails / 2, critical$nu, lower.tail = FALSE)
chances <- c(1e-200, 1e-9, 0.025, 0.5, 0.7, 0.999)
write_vectors(
  list(f = t(f), critical = t(critical), gaussian = rbind(chances, qnorm(chances))),
  "tails.json"
)
