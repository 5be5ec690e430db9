#pragma once

#include "core/compare/match.h"

namespace rubricator {

/// How much of the left rubrics the right ones cover (recall), and the reverse (precision). Pairs are pooled.
class Coverage
{
public:
    struct Figures {
        std::optional<double> precision;
        std::optional<double> recall;
        std::optional<double> f1;
    };

    void add(const MatchedPair &pair);
    /// Slower, and so apart: each left criterion against the right one that it shares most words with.
    void addRouge(const MatchedPair &pair);
    void unite(const Coverage &other);

    Figures counted() const { return figuresOf(m_count); }
    Figures weighted() const { return figuresOf(m_weight); }
    std::optional<double> meanRouge1() const { return ratio(m_rouge1, m_rougeCount); }
    std::optional<double> meanRougeL() const { return ratio(m_rougeL, m_rougeCount); }

    static std::optional<double> ratio(double part, double whole)
    {
        return whole > 0 ? std::optional(part / whole) : std::nullopt;
    }

private:
    enum Sum { LeftMatched, LeftAll, RightMatched, RightAll };
    using Sums = std::array<double, 4>;
    static Figures figuresOf(const Sums &sums);

    Sums m_count{};
    Sums m_weight{};
    double m_rouge1 = 0;
    double m_rougeL = 0;
    double m_rougeCount = 0;
};

} // namespace rubricator
