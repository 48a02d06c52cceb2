// Java lets the last bit of sin, log, pow and their like differ from one JVM to another, and so it may here.

#include "core/java/natives/natives.h"

#include <cmath>
#include <limits>

namespace shufflescope::java {
namespace {

template <double (*function)(double)> Value ofOne(Machine &, const Value *arguments)
{
    return function(arguments[0].fraction());
}

template <double (*function)(double, double)> Value ofTwo(Machine &, const Value *arguments)
{
    return function(arguments[0].fraction(), arguments[1].fraction());
}

/// C gives 1 for a base of 1 whatever the exponent is, and now and then misses the nearest double to a square or a
/// root.
double power(double base, double exponent)
{
    if (exponent == 2)
        return base * base;
    if (exponent == 0.5 && base > 0)
        return std::sqrt(base);
    return std::abs(base) == 1 && !std::isfinite(exponent) ? std::numeric_limits<double>::quiet_NaN()
                                                           : std::pow(base, exponent);
}

/// C's cbrt can miss even a whole root. One step of Newton's method, with the rounding errors kept, mends that.
double cubeRoot(double cube)
{
    const double root = std::cbrt(cube);
    const double square = root * root;
    const double excess = std::fma(square, root, -cube) + std::fma(root, root, -square) * root;
    return std::isnormal(excess) ? root - excess / (3 * square) : root;
}

/// C's log10 misses the nearest double for one number in twenty, and a JVM's hardly ever. TF-IDF jobs print all its
/// digits.
double commonLogarithm(double number)
{
    return static_cast<double>(std::log10(static_cast<long double>(number)));
}

Value scale(Machine &, const Value *arguments)
{
    return std::scalbn(arguments[0].fraction(), arguments[1].integer());
}

} // namespace

Natives mathNatives()
{
    return {
        {"java.lang.Math.floor", ofOne<std::floor>},
        {"java.lang.Math.ceil", ofOne<std::ceil>},
        {"java.lang.Math.rint", ofOne<std::nearbyint>},
        {"java.lang.Math.sqrt", ofOne<std::sqrt>},
        {"java.lang.Math.cbrt", ofOne<cubeRoot>},
        {"java.lang.Math.pow", ofTwo<power>},
        {"java.lang.Math.exp", ofOne<std::exp>},
        {"java.lang.Math.expm1", ofOne<std::expm1>},
        {"java.lang.Math.log", ofOne<std::log>},
        {"java.lang.Math.log10", ofOne<commonLogarithm>},
        {"java.lang.Math.log1p", ofOne<std::log1p>},
        {"java.lang.Math.sin", ofOne<std::sin>},
        {"java.lang.Math.cos", ofOne<std::cos>},
        {"java.lang.Math.tan", ofOne<std::tan>},
        {"java.lang.Math.sinh", ofOne<std::sinh>},
        {"java.lang.Math.cosh", ofOne<std::cosh>},
        {"java.lang.Math.tanh", ofOne<std::tanh>},
        {"java.lang.Math.hypot", ofTwo<std::hypot>},
        {"java.lang.Math.IEEEremainder", ofTwo<std::remainder>},
        {"java.lang.Math.copySign", ofTwo<std::copysign>},
        {"java.lang.Math.scalb", scale},
    };
}

} // namespace shufflescope::java
