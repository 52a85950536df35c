cmake_minimum_required(VERSION 3.20)
project(check-pool C)

find_package(attrgen 1.0 REQUIRED)

add_executable(check-pool main.c)
attrgen_generate(check-pool nn.td INCLUDE_DIRS include)
attrgen_generate(check-pool placement.td)
target_link_libraries(check-pool PRIVATE attrgen::attrgen)
