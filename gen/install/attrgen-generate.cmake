# attrgen_generate(TARGET RULES.td... [NAME name] [PREFIX prefix] [INCLUDE_DIRS dir...]
#                  [DEFINES macro...] [PARTIAL] [MAIN] [BUILDERS] [ENUMS_ONLY])
#
# Adds NAME.c to TARGET and puts NAME.h on its include path. NAME is the stem of the first RULES.td
# unless it is given. The other arguments are those of `attrgen gen`. Included files are looked for
# in INCLUDE_DIRS, then beside each RULES.td, then in the current source folder.
cmake_policy(VERSION 3.20)

# Sets `variable` to an expression that gives FLAG and an item, for each item of the list `items`.
# The list may hold generator expressions. It is kept as a property of `step`, where a comma or an
# angle bracket in a path means nothing.
function(_attrgen_repeat_flag variable step flag items)
  set_property(TARGET ${step} PROPERTY _ATTRGEN_${variable} "${items}")
  set(value "$<GENEX_EVAL:$<TARGET_PROPERTY:${step},_ATTRGEN_${variable}>>")
  set(joined "$<JOIN:${value},$<SEMICOLON>${flag}>")
  set(${variable} "$<$<NOT:$<STREQUAL:${joined},>>:${flag}${joined}>" PARENT_SCOPE)
endfunction()

# Sets `variable` to the list `paths` with absolute paths, as target_include_directories does.
function(_attrgen_make_absolute variable paths)
  set(absolute)
  foreach(path IN LISTS paths)
    if(path MATCHES "^\\$<")
      list(APPEND absolute "${path}")
      continue()
    endif()
    foreach(part IN LISTS path) # a list that was passed in quotes
      cmake_path(ABSOLUTE_PATH part)
      list(APPEND absolute "${part}")
    endforeach()
  endforeach()
  set(${variable} "${absolute}" PARENT_SCOPE)
endfunction()

function(attrgen_generate target first)
  cmake_parse_arguments(PARSE_ARGV 2 arg
    "PARTIAL;MAIN;BUILDERS;ENUMS_ONLY" "NAME;PREFIX" "INCLUDE_DIRS;DEFINES")
  _attrgen_make_absolute(rules "${first};${arg_UNPARSED_ARGUMENTS}")
  list(FILTER arg_UNPARSED_ARGUMENTS EXCLUDE REGEX "\\.td$")
  if(NOT "${arg_UNPARSED_ARGUMENTS}" STREQUAL "")
    message(FATAL_ERROR "attrgen_generate: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT TARGET ${target})
    message(FATAL_ERROR "attrgen_generate: there is no target '${target}'")
  endif()
  # CMake would leave the generated source out without a word.
  if(NOT arg_ENUMS_ONLY AND NOT CMAKE_C_COMPILER_LOADED)
    message(FATAL_ERROR "attrgen_generate: the generated source is C, so add C to project()")
  endif()
  if("${arg_NAME}" STREQUAL "")
    list(GET rules 0 first)
    cmake_path(GET first STEM LAST_ONLY arg_NAME)
  endif()

  # Generating is a target of its own, because a command serves only the targets of its folder.
  string(REGEX REPLACE "[^A-Za-z0-9_.+-]" "_" step "${target}.attrgen.${arg_NAME}")
  if(NOT TARGET ${step})
    add_custom_target(${step})
  endif()

  _attrgen_make_absolute(folders "${arg_INCLUDE_DIRS}")
  foreach(file IN LISTS rules)
    cmake_path(GET file PARENT_PATH beside)
    list(APPEND folders "${beside}")
  endforeach()
  list(APPEND folders "${CMAKE_CURRENT_SOURCE_DIR}")
  _attrgen_repeat_flag(includes ${step} -I "${folders}")
  string(REPLACE "\\;" ";" macros "${arg_DEFINES}")
  _attrgen_repeat_flag(defines ${step} -D "${macros}")
  set(options)
  if(NOT "${arg_PREFIX}" STREQUAL "")
    list(APPEND options --prefix "${arg_PREFIX}")
  endif()
  if(arg_PARTIAL)
    list(APPEND options --partial)
  endif()
  if(arg_MAIN)
    list(APPEND options --main)
  endif()
  if(arg_BUILDERS)
    list(APPEND options --builders)
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.attrgen")
  get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(has_configurations AND "${folders};${macros}" MATCHES "\\$<")
    string(APPEND folder "/$<CONFIG>")
  endif()
  set(stem "${folder}/${arg_NAME}")
  cmake_path(GET stem PARENT_PATH stem_folder)
  if(arg_ENUMS_ONLY)
    set(outputs "${stem}.h")
    list(APPEND options --enums-only -o "${stem}.h")
  else()
    set(outputs "${stem}.c" "${stem}.h")
    list(APPEND options -o "${stem}.c")
  endif()

  # Make does not notice that a byproduct is gone. It does notice that a prerequisite is.
  set(relation BYPRODUCTS)
  if(CMAKE_GENERATOR MATCHES "Make")
    set(relation DEPENDS)
    foreach(output IN LISTS outputs)
      add_custom_command(OUTPUT "${output}" COMMAND "${CMAKE_COMMAND}" -E true COMMENT "")
    endforeach()
  endif()

  # attrgen leaves an unchanged output alone, so a stamp records that it ran.
  add_custom_command(
    OUTPUT "${stem}.stamp"
    ${relation} ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${stem_folder}"
    COMMAND "${ATTRGEN_EXECUTABLE}" gen ${rules} "${includes}" "${defines}" ${options}
            -d "${stem}.d" --depfile-target "${stem}.stamp"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stem}.stamp"
    DEPENDS ${rules} "${ATTRGEN_EXECUTABLE}"
    DEPFILE "${stem}.d"
    COMMENT "Generating ${arg_NAME} with attrgen"
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(${step} PRIVATE "${stem}.stamp")
  add_dependencies(${target} ${step})

  get_target_property(type ${target} TYPE)
  set_source_files_properties(${outputs} TARGET_DIRECTORY ${target} PROPERTIES GENERATED TRUE)
  if(type STREQUAL "INTERFACE_LIBRARY")
    target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${folder}>")
    if(NOT arg_ENUMS_ONLY)
      target_sources(${target} INTERFACE "$<BUILD_INTERFACE:${stem}.c>")
    endif()
  else()
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    target_sources(${target} PRIVATE ${outputs})
    if(NOT arg_ENUMS_ONLY)
      target_compile_features(${target} PRIVATE c_std_11)
    endif()
  endif()
endfunction()
