#include <algorithm>
#include <iostream>
#include <vector>

int main() {}
