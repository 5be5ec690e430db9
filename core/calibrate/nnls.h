#pragma once

#include <Eigen/Core>

namespace rubricator {

/// The x ≥ 0 that minimises xᵀ normal x / 2 - targetᵀ x, for a positive definite `normal`. No entry of `start` is
/// negative. Eigen 3.4 has no such solver.
Eigen::VectorXd nnls(const Eigen::MatrixXd &normal, const Eigen::VectorXd &target, Eigen::VectorXd start);

} // namespace rubricator
