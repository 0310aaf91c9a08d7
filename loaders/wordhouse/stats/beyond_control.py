"""Whether bias and a survey share more than a control benchmark, such as the census, explains."""

from wordhouse.stats.correlation import pearson
from wordhouse.stats.ols import fit, why_no_fit
from wordhouse.stats.pairs import Pairs
from wordhouse.stats.regressions import joint_model
from wordhouse.stats.types import Row


def residual_correlation(pairs: Pairs) -> Row:
    count, scores = len(pairs.words), (pairs.biases, pairs.values)
    row = pairs.key | {"control_benchmark": pairs.control_benchmark, "observation_count": count}
    if reason := pairs.reason or why_no_fit(pairs.biases, [pairs.values, pairs.controls]):
        return row | {"reason": reason}
    of_bias, of_survey = (fit(score, [pairs.controls]) for score in scores)
    row |= pearson(of_bias.residuals, of_survey.residuals, control_count=1)
    # A partial correlation is zero exactly where the survey's term in the joint model is.
    joint = joint_model(pairs)
    row |= {"ols_p_value": row["p_value"], "p_value": joint["p_value"], "reason": joint["reason"]}
    row["benchmark_r_squared"] = of_survey.r_squared
    # The paper's printed number turns the regressions around, and adds a square.
    if not any(why_no_fit(pairs.controls, [score, score**2]) for score in scores):
        residuals = [fit(pairs.controls, [score, score**2]).residuals for score in scores]
        row["published_variant_r"] = pearson(residuals[0], residuals[1])["pearson_r"]
    return row
