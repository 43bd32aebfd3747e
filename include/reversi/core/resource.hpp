// Where large blocks of memory come from.
#pragma once

#include <cstddef>
#include <memory>
#include <new>

#if __has_include(<memory_resource>)
#include <memory_resource>
#endif

#include "config.hpp"

namespace reversi::inline v1 {

#ifdef __cpp_lib_memory_resource
/// A host's source of memory. It must outlive all that is made with it.
using MemoryResource = std::pmr::memory_resource;
#else
/// For a standard library that has no `std::pmr::memory_resource`.
struct MemoryResource {
    virtual ~MemoryResource() = default;
    virtual void* allocate(std::size_t bytes, std::size_t alignment) = 0;
    virtual void deallocate(void* start, std::size_t bytes, std::size_t alignment) = 0;
};
#endif

namespace detail {

struct Release {
    /// Null for `operator new`.
    MemoryResource* resource = nullptr;
    std::size_t bytes = 0;
    std::size_t alignment = 0;

    void operator()(void* start) const noexcept {
        if (resource != nullptr)
            resource->deallocate(start, bytes, alignment);
        else
            ::operator delete (start, std::align_val_t{alignment});
    }
};

using Block = std::unique_ptr<void, Release>;

/// With `may_fail`, a block that `operator new` refuses is null.
REVERSI_COLD inline Block allocate(Release terms, bool may_fail = false) {
    const std::align_val_t alignment{terms.alignment};
    return {terms.resource != nullptr ? terms.resource->allocate(terms.bytes, terms.alignment)
            : may_fail                ? ::operator new(terms.bytes, alignment, std::nothrow)
                                      : ::operator new(terms.bytes, alignment),
            terms};
}

} // namespace detail
} // namespace reversi::inline v1
