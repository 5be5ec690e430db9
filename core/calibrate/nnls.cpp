#include "core/calibrate/nnls.h"

#include <Eigen/Cholesky>

#include <vector>

namespace rubricator {

// Lawson and Hanson's active set, on the normal equations.
Eigen::VectorXd nnls(const Eigen::MatrixXd &normal, const Eigen::VectorXd &target, Eigen::VectorXd start)
{
    Eigen::VectorXd x = std::move(start);
    std::vector<Eigen::Index> free;
    for (Eigen::Index i = 0; i < x.size(); ++i) {
        if (x[i] > 0)
            free.push_back(i);
    }
    const double tolerance = 1e-10 * target.cwiseAbs().maxCoeff();
    for (Eigen::Index round = 0; round < 10 * x.size() + 10; ++round) {
        Eigen::VectorXd best = Eigen::VectorXd::Zero(x.size());
        const Eigen::Map<const Eigen::Array<Eigen::Index, Eigen::Dynamic, 1>> places(free.data(),
                                                                                     Eigen::Index(free.size()));
        if (!free.empty())
            best(places) = Eigen::MatrixXd(normal(places, places)).ldlt().solve(Eigen::VectorXd(target(places))).eval();

        double reach = 1;
        Eigen::Index blocking = -1;
        for (const Eigen::Index i : free) {
            if (best[i] < 0 && x[i] / (x[i] - best[i]) < reach) {
                reach = x[i] / (x[i] - best[i]);
                blocking = i;
            }
        }
        x = (x + reach * (best - x)).cwiseMax(0);
        if (blocking >= 0) {
            x[blocking] = 0;
            std::erase(free, blocking);
            continue;
        }
        Eigen::VectorXd descent = target - normal * x;
        descent(places).setZero();
        Eigen::Index steepest = 0;
        if (descent.maxCoeff(&steepest) <= tolerance)
            break;
        free.push_back(steepest);
    }
    return x;
}

} // namespace rubricator
