# The mean of the Durbin-Watson statistic under independent errors, for the
# table that `panel 60 5 0.9` makes in tests/command/panels.test.sh.
# Usage: Rscript panel-watson.R TABLE
d <- read.csv(commandArgs(TRUE)[1])
x <- model.matrix(~ x + factor(year) + factor(firm), d)
for (w in list(1, d$w)) {
  residual_maker <- qr.resid(qr(x * sqrt(w)), diag(nrow(x)))
  print(sum(diff(residual_maker)^2) / (nrow(x) - ncol(x)))
}
