# Reference fits for genotypes.py: Rscript genotypes.R MODEL PLOTS.csv OUT.csv
# Writes each genotype's effect, with its standard error and the heritability where R gives them.
arguments <- commandArgs(trailingOnly = TRUE)
plots <- read.csv(arguments[2])
for (name in c("genotype", "site", "field", "replicate", "row", "column")) {
  plots[[name]] <- factor(plots[[name]])
}

from_lme4 <- function(formula) {
  fit <- lme4::lmer(formula, plots, control = lme4::lmerControl(calc.derivs = FALSE))
  effects <- lme4::ranef(fit, condVar = FALSE)$genotype
  data.frame(
    genotype = rownames(effects), effect = effects[, 1],
    variance = lme4::VarCorr(fit)$genotype[1], error = NA, heritability = NA
  )
}

# The same model as PlotSight's without positions.
design <- function() {
  from_lme4(value ~ (1 | genotype) + (1 | replicate) + (1 | row) + (1 | column))
}

# mgcv's own tensor-product smooth, with genotypes in the same fit.
spatial <- function() {
  fit <- mgcv::gam(
    value ~ s(genotype, bs = "re") + s(replicate, bs = "re") + s(row, bs = "re") +
      s(column, bs = "re") + te(x, y, k = c(6, 10)),
    data = plots, method = "REML"
  )
  own <- fit$smooth[[1]]$first.para:fit$smooth[[1]]$last.para
  centring <- diag(length(own)) - 1 / length(own)
  errors <- diag(centring %*% fit$Vp[own, own] %*% centring)
  variance <- fit$sig2 / fit$sp[[1]] * fit$smooth[[1]]$S.scale
  data.frame(
    genotype = levels(plots$genotype), effect = coef(fit)[own], variance = variance,
    error = sqrt(errors), heritability = 1 - sum(errors) / (length(own) - 1) / variance
  )
}

# Thousands of genotypes are too many for mgcv, so it takes the trend out of each field first.
sites <- function() {
  for (own in split(seq_len(nrow(plots)), list(plots$site, plots$field), drop = TRUE)) {
    trend <- mgcv::bam(
      value ~ s(row, bs = "re") + s(column, bs = "re") + te(x, y, k = c(12, 8)),
      data = droplevels(plots[own, ])
    )
    plots$value[own] <<- residuals(trend)
  }
  if (nlevels(plots$site) == 1) {
    return(from_lme4(value ~ (1 | genotype)))
  }
  from_lme4(value ~ site + (1 | genotype) + (1 | genotype:site))
}

write.csv(get(arguments[1])(), arguments[3], row.names = FALSE)
