// Macros that hosts define: <windows.h>, X11, Qt, Unreal, raylib, <termios.h> and <complex.h>.
#pragma once

// The standard library is not ours to test, and some of it cannot stand these.
#include "standard_headers.hpp"

// NOLINTBEGIN(readability-identifier-naming)
#define HOST_MACRO a host has defined this name as a macro
#define min(a, b) HOST_MACRO
#define max(a, b) HOST_MACRO
#define check(condition) HOST_MACRO
#define verify(condition) HOST_MACRO
#define ensure(condition) HOST_MACRO
#define foreach(variable, container) HOST_MACRO
#define near HOST_MACRO
#define far HOST_MACRO
#define small HOST_MACRO
#define hyper HOST_MACRO
#define pascal HOST_MACRO
#define interface HOST_MACRO
#define emit HOST_MACRO
#define signals HOST_MACRO
#define slots HOST_MACRO
#define forever HOST_MACRO
#define Always HOST_MACRO
#define Bool HOST_MACRO
#define False HOST_MACRO
#define None HOST_MACRO
#define Status HOST_MACRO
#define Success HOST_MACRO
#define True HOST_MACRO
#define BLACK HOST_MACRO
#define WHITE HOST_MACRO
#define ERROR HOST_MACRO
#define IN HOST_MACRO
#define OUT HOST_MACRO
#define B0 HOST_MACRO
#define I HOST_MACRO
// NOLINTEND(readability-identifier-naming)
