// Errors are values, with a message that a teacher can act on.
#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace ws {

struct Error
{
    enum class Cause { BadSetting, Cancelled, Other };

    QString message;
    Cause cause = Cause::Other;
};

/// What was asked for cannot be made; the message says what to change.
inline Error badSetting(QString message)
{
    return {std::move(message), Error::Cause::BadSetting};
}

/// Anything else: a file, a printer, missing data.
inline Error failure(QString message)
{
    return {std::move(message), Error::Cause::Other};
}

inline Error cancelled()
{
    return {{}, Error::Cause::Cancelled};
}

/// A value or the reason why there is none.
template <typename T>
class [[nodiscard]] Result
{
public:
    Result()
        requires std::is_same_v<T, std::monostate>
    = default;
    template <typename U = T>
        requires std::is_convertible_v<U, T>
    Result(U &&value) : m_state(std::in_place_index<0>, std::forward<U>(value))
    {
    }
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    const T &operator*() const { return std::get<0>(m_state); }
    T &operator*() { return std::get<0>(m_state); }
    const T *operator->() const { return &std::get<0>(m_state); }
    T *operator->() { return &std::get<0>(m_state); }
    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// The result of an action: `return {};` reports success.
using Status = Result<std::monostate>;

} // namespace ws
