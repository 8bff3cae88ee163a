# Writes panel.csv and absorbing.json, which a fit that absorbs a category is
# checked against. R makes every dummy variable. Run it from the top of the
# project, with car, sandwich and jsonlite installed:
#     Rscript tests/reference/absorbing.R

set.seed(20)
firm <- sample(c(rep(1:50, 3), sample(50, 50, TRUE)))
m <- length(firm)
panel <- data.frame(
  firm = sprintf("f%02d", firm),
  year = sample(c("p", "q", "r"), m, TRUE),
  team = paste0("t", sample(rep_len(1:70, m))),
  x = round(rnorm(m) + firm / 10, 2),
  w = sample(4, m, TRUE) / 2
)
panel$y <- round(sin(firm) + panel$x + rnorm(m) * (1 + firm / 50), 2)
write.csv(panel, "tests/reference/panel.csv", FALSE, FALSE, row.names = FALSE)
panel <- read.csv("tests/reference/panel.csv")

model <- lm(y ~ x + firm + year, panel, weights = w)
covariances <- list(
  classical = vcov(model),
  hc3 = sandwich::vcovHC(model, "HC3"),
  cluster = sandwich::vcovCL(model, panel$team, "HC1"),
  hac = sandwich::NeweyWest(model, lag = 3, prewhite = FALSE, adjust = TRUE)
)
results <- list(
  coefficients = coef(model),
  aic = AIC(model),
  leverage = hatvalues(model),
  cook = cooks.distance(model)
)
for (kind in names(covariances)) {
  v <- covariances[[kind]]
  results[[paste("errors", kind)]] <- sqrt(diag(v))
  results[[paste("F", kind)]] <- car::Anova(model, vcov. = v)$F[1:3]
}
jsonlite::write_json(lapply(results, unname), "tests/reference/absorbing.json",
                     digits = NA)
