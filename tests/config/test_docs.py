import re
import shutil

from tests.support.devices import GPU
from tuner.config.plan import load_plan
from tuner.families import FAMILIES
from tuner.search.enumerator import enumerate_solutions


def test_the_example_configs_plan(repository, write_config, tmp_path):
    shutil.copy(repository / "configs/my_gemm.cl", tmp_path)
    pages = "".join(path.read_text() for path in repository.glob("docs/*.md"))
    examples = re.findall(r"```yaml\n(.*?)```", pages, re.S)
    whole = [example for example in examples if "DataType" in example]
    assert len(whole) == 8
    for example in whole:
        plan = load_plan(write_config(example))
        assert not plan.notices
        assert enumerate_solutions(plan.groups[0], GPU).solutions


def test_every_link_leads_to_a_file_and_a_heading(repository):
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
        return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}

    broken = []
    for page in (repository / "README.md", *repository.glob("docs/*.md")):
        for path, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_every_parameter_and_rule_is_documented(repository):
    page = (repository / "docs/families.md").read_text()
    for family in FAMILIES.values():
        names = [p.name for p in family.parameters] + [rule.__name__ for rule in family.rules]
        assert [name for name in names if f"`{name}`" not in page] == []
