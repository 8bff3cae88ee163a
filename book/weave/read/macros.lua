-- The book's shorthands in formulas. They are expanded here, so that KaTeX and
-- pdflatex both see ordinary TeX. #1 stands for an argument in braces.

return {
  T = '^{\\mathsf{T}}',
  norm = '\\lVert{#1}\\rVert ',
  abs = '\\lvert{#1}\\rvert ',
  mat = '\\begin{pmatrix}#1\\end{pmatrix}',
  ones = '\\mathbf{1}',
  E = '\\operatorname{E}',
  Var = '\\operatorname{Var}',
  Cov = '\\operatorname{Cov}',
  se = '\\operatorname{se}',
  cond = '\\operatorname{cond}',
  tr = '\\operatorname{tr}',
  sign = '\\operatorname{sign}',
  RSS = '\\mathrm{RSS}',
  ESS = '\\mathrm{ESS}',
  TSS = '\\mathrm{TSS}',
  MSE = '\\mathrm{MSE}',
  RMSE = '\\mathrm{RMSE}',
  MAE = '\\mathrm{MAE}',
}
