"""From the twin to C: mypyc's own stages, with a few of ours between them."""

from pathlib import Path

from mypy.errors import CompileError
from mypy.fscache import FileSystemCache
from mypyc.analysis.capsule_deps import find_class_dependencies, find_implicit_op_dependencies
from mypyc.analysis.dataflow import analyze_live_regs, get_cfg
from mypyc.build import get_mypy_config
from mypyc.codegen.emitmodule import Groups, compile_ir_to_c, parse_and_typecheck
from mypyc.errors import Errors
from mypyc.ir import ops
from mypyc.ir.func_ir import FuncIR
from mypyc.ir.module_ir import ModuleIR
from mypyc.ir.rtypes import RUnion, object_rprimitive
from mypyc.irbuild.main import build_ir
from mypyc.irbuild.mapper import Mapper
from mypyc.options import CompilerOptions, TargetPython
from mypyc.transform.borrow_generator_attrs import borrow_generator_attrs
from mypyc.transform.copy_propagation import do_copy_propagation
from mypyc.transform.exceptions import insert_exception_handling
from mypyc.transform.flag_elimination import do_flag_elimination
from mypyc.transform.lower import lower_ir
from mypyc.transform.refcount import insert_ref_count_opcodes
from mypyc.transform.spill import insert_spills
from mypyc.transform.uninit import insert_uninit_checks

from twin import SRC
from twin.borrowing import Borrower, Writes
from twin.gather import TwinError
from twin.inference import MODULE, located, write_settings
from twin.mending import Mender
from twin.trimming import trimmed

_FEW = 3  # Classes in a union.


def translate(twin: Path, python: str | None = None) -> Path:
    """Check its types and write its C, for this version of Python or for one such as "3.13"."""
    folder = twin.with_name("c")
    target = TargetPython.parse(python) if python else None
    options = CompilerOptions(target_dir=str(folder), strict_dunder_typing=True, target_python=target)
    try:
        files = _files(twin, options)
    except CompileError as error:
        raise TwinError(located(error.messages, twin.read_text(encoding="utf-8"))) from None
    folder.mkdir(exist_ok=True)
    for name, text in trimmed(files).items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder / "__native.c"


def _files(twin: Path, options: CompilerOptions) -> dict[str, str]:
    arguments = ["--config-file", str(write_settings(twin.parent, SRC)), str(twin)]
    _, sources, settings = get_mypy_config(arguments, None, options, FileSystemCache())
    groups: Groups = [(sources, None)]
    checked = parse_and_typecheck(sources, settings, options, groups)
    checked.manager.metastore.close()
    if checked.errors:
        raise CompileError(checked.errors)
    mapper, errors = Mapper({MODULE: None}), Errors(settings)
    modules = build_ir([checked.files[MODULE]], checked.graph, checked.types, mapper, options, errors)
    if errors.num_errors:
        raise CompileError(errors.new_messages())
    _lower(modules[MODULE], options)
    return dict(compile_ir_to_c(groups, modules, checked, mapper, options)[None])


def _lower(module: ModuleIR, options: CompilerOptions) -> None:
    """mypyc's `compile_scc_to_ir`, which has no place for a stage of ours."""
    generators = {kind.env_user_function: kind for kind in module.classes}
    writes = Writes(module)
    for function in module.functions:
        _trust_constants(function)
        _trust_wide_unions(function)
        insert_uninit_checks(function, False)
        insert_exception_handling(function, False)
        Mender(function).run()
        if generator := generators.get(function):
            borrow_generator_attrs(function, generator)
            insert_ref_count_opcodes(function)
            insert_spills(function, generator)
        else:
            Borrower(function, writes).run()
            _check_order(function)
            insert_ref_count_opcodes(function)
        lower_ir(function, options)
        module.dependencies.update(find_implicit_op_dependencies(function) or ())
        do_copy_propagation(function, options)
        do_flag_elimination(function, options)
    for kind in module.classes:
        module.dependencies.update(find_class_dependencies(kind) or ())


def _check_order(function: FuncIR) -> None:
    """No value is used on a way that has not worked it out. Compiled, that would be a crash, and only on that way."""
    needed = analyze_live_regs(function.blocks, get_cfg(function.blocks)).before[function.blocks[0], 0]
    if lines := sorted(each.line for each in needed if isinstance(each, ops.Op)):
        raise TwinError(f"mypyc has mistranslated line {lines[0]}, in {function.name}. Say it in shorter expressions.")


def _trust_constants(function: FuncIR) -> None:
    """None is read before it is set, or the twin would not run uncompiled."""
    for block in function.blocks:
        match block.ops[-1:]:
            case [ops.Branch(value=ops.LoadStatic(), op=ops.Branch.IS_ERROR) as branch]:
                raised = branch.true.ops[0]
                if isinstance(raised, ops.RaiseStandardError) and raised.class_name == raised.NAME_ERROR:
                    block.ops[-1] = ops.Goto(branch.false)


def _trust_wide_unions(function: FuncIR) -> None:
    """Such a check tries the classes one by one, and the one that it is taken for is checked where it is used."""
    for block in function.blocks:
        for op in block.ops:
            if isinstance(op, ops.Cast) and isinstance(op.type, RUnion) and len(op.type.items) > _FEW:
                op.type, op.error_kind = object_rprimitive, ops.ERR_NEVER
