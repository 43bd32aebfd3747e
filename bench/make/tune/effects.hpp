// An experiment that varies every number at once. Each is drawn by itself, so in a long run the
// others cancel out, and one set of trials measures them all.
#pragma once

#include <reversi/core/random.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <vector>

#include "tuned.hpp"

namespace tune {

/// For each number, the place of one of its values.
using Setting = std::vector<std::size_t>;

inline Setting usual_setting() {
    return Setting(numbers().size());
}

inline Setting random_setting(reversi::Random& random) {
    Setting setting = usual_setting();
    for (std::size_t& place : setting)
        place = static_cast<std::size_t>(random.below(3));
    return setting;
}

inline void use(const Setting& setting) {
    for (std::size_t i = 0; i < setting.size(); ++i)
        *numbers()[i].variable = numbers()[i].values[setting[i]];
}

/// What each value does to one measure, against the value in use.
class Effects {
public:
    /// Two settings had the same work, and the first's measure was `lead` above the second's.
    void add(const Setting& first, const Setting& second, double lead) {
        ++trials_;
        squares_ += lead * lead;
        for (std::size_t i = 0; i < sums_.size(); ++i) {
            sums_[i][first[i]] += lead;
            sums_[i][second[i]] -= lead;
        }
    }

    /// Precondition: there has been a trial.
    void print(const char* measure) const {
        // A value is the first's in a third of the trials, and the second's in a third.
        const double uses = 2.0 * trials_ / 3;
        std::cout << std::fixed << std::setprecision(2) << '\n'
                  << measure << ", from " << trials_ << " trials. The standard error is "
                  << std::sqrt(2 * squares_ / trials_ / uses) << ".\n";
        for (std::size_t i = 0; i < sums_.size(); ++i) {
            const Number& number = numbers()[i];
            std::cout << std::setw(24) << number.name << std::setw(7) << number.values[0];
            for (const std::size_t place : {1U, 2U})
                std::cout << std::setw(12) << number.values[place] << ':' << std::setw(7)
                          << (sums_[i][place] - sums_[i][0]) / uses;
            std::cout << '\n';
        }
    }

private:
    int trials_ = 0;
    double squares_ = 0;
    std::vector<std::array<double, 3>> sums_{numbers().size()};
};

} // namespace tune
