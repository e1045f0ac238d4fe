#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace fanfold {

/// A column and a row, from 0 at the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Point at) const {
        return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height;
    }
    friend constexpr bool operator==(Size, Size) = default;
};

/// Every place in a grid of that size, in reading order.
inline std::vector<Point> places_in(Size size) {
    std::vector<Point> places(size.area());
    for (int index = 0; index < size.area(); ++index) {
        places[index] = {index % size.width, index / size.width};
    }
    return places;
}

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr Point origin() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    /// One past the last column and row.
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point at) const { return size().contains(at - origin()); }

    constexpr Rect clipped_to(Rect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::max(0, std::min(right(), other.right()) - left),
                std::max(0, std::min(bottom(), other.bottom()) - top)};
    }
    /// The smallest rectangle that holds both.
    constexpr Rect joined_with(Rect other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left,
                std::max(bottom(), other.bottom()) - top};
    }
    friend constexpr bool operator==(Rect, Rect) = default;
};

/// A rectangle of values, stored row by row: screens, grids, mazes and pictures.
template <typename Value>
class Matrix {
public:
    Matrix() = default;
    explicit Matrix(Size size, const Value& value = {})
        : size_(size), values_(static_cast<std::size_t>(size.area()), value) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool contains(Point at) const { return size_.contains(at); }

    Value& operator[](Point at) { return values_[index(at)]; }
    const Value& operator[](Point at) const { return values_[index(at)]; }

    std::span<Value> row(int y) { return values().subspan(index({0, y}), size_.width); }
    std::span<const Value> row(int y) const { return values().subspan(index({0, y}), size_.width); }
    std::span<Value> values() { return values_; }
    std::span<const Value> values() const { return values_; }

    void fill(const Value& value) { std::fill(values_.begin(), values_.end(), value); }
    void fill(Rect area, const Value& value) {
        area = area.clipped_to({0, 0, width(), height()});
        for (int y = area.y; y < area.bottom() && !area.empty(); ++y) {
            std::fill_n(row(y).begin() + area.x, area.width, value);
        }
    }

    friend bool operator==(const Matrix&, const Matrix&) = default;

private:
    std::size_t index(Point at) const { return static_cast<std::size_t>(at.y) * width() + at.x; }

    Size size_;
    std::vector<Value> values_;
};

} // namespace fanfold
