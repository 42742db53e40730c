//! Finds the files that each source file imports, looking through re-exports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, ItemUse, UseTree};

/// The files that each file imports. Paths are from the top of the project, with `/`.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

/// A path such as `crate::rules::Game`, in its parts.
type Parts = Vec<String>;

/// Re-exports are followed this far, so that two globs cannot chase each other for ever.
const DEEPEST: u8 = 12;

#[derive(Default)]
struct Module {
    file: String,
    parent: Option<usize>,
    children: BTreeMap<String, usize>,
    /// The items that it defines.
    items: BTreeSet<String>,
    /// What its `use` lines bring in, by the name that each gets.
    brought: BTreeMap<String, Parts>,
    globs: Vec<Parts>,
    /// Every path that it uses. A re-export is not a use.
    paths: Vec<Parts>,
}

/// What a path leads to: a module itself, or an item that the module defines.
#[derive(Clone, Copy)]
enum Target {
    Module(usize),
    ItemOf(usize),
}

/// One crate's modules, less its tests. The first is its root.
#[derive(Default)]
struct Tree(Vec<Module>);

/// The imports within the crate whose root is this file.
pub fn of_crate(root: &Path) -> Imports {
    let mut tree = Tree::default();
    tree.add_file(root, None);
    let mut imports = Imports::new();
    for (id, module) in tree.0.iter().enumerate() {
        let files = imports.entry(module.file.clone()).or_default();
        for path in &module.paths {
            if let Some(Target::ItemOf(owner)) = tree.resolve(id, path, DEEPEST) {
                files.insert(tree.0[owner].file.clone());
            }
        }
        files.remove(&module.file);
    }
    imports
}

impl Tree {
    fn add_file(&mut self, file: &Path, parent: Option<usize>) -> usize {
        let text = std::fs::read_to_string(file).unwrap_or_else(|why| panic!("{file:?}: {why}"));
        let syntax = syn::parse_file(&text).unwrap_or_else(|why| panic!("{file:?}: {why}"));
        let heads_folder = parent.is_none() || file.ends_with("mod.rs");
        let folder = if heads_folder { file.with_file_name("") } else { file.with_extension("") };
        self.add(file, &folder, &syntax.items, parent)
    }

    /// The files of the module's children are in `folder`.
    fn add(&mut self, file: &Path, folder: &Path, items: &[Item], parent: Option<usize>) -> usize {
        let id = self.0.len();
        let mut module = Module { file: plain(file), parent, ..Module::default() };
        for item in items {
            module.items.extend(name_of(item));
            module.visit_item(item);
        }
        self.0.push(module);
        for item in items {
            let Item::Mod(child) = item else { continue };
            if is_for_tests(&child.attrs) {
                continue;
            }
            let child_id = match &child.content {
                Some((_, items)) => {
                    self.add(file, &folder.join(child.ident.to_string()), items, Some(id))
                }
                None => self.add_file(&file_of(child, file, folder), Some(id)),
            };
            self.0[id].children.insert(child.ident.to_string(), child_id);
        }
        id
    }

    /// `None` is a path that leads out of the crate, or to a local name.
    fn resolve(&self, from: usize, path: &[String], depth: u8) -> Option<Target> {
        let mut target = Target::Module(from);
        for part in path {
            let Target::Module(id) = target else { break };
            target = match part.as_str() {
                "crate" => Target::Module(0),
                "self" => target,
                "super" => Target::Module(self.0[id].parent?),
                name => self.look_up(id, name, depth.checked_sub(1)?)?,
            };
        }
        Some(target)
    }

    fn look_up(&self, id: usize, name: &str, depth: u8) -> Option<Target> {
        let module = &self.0[id];
        if let Some(&child) = module.children.get(name) {
            return Some(Target::Module(child));
        }
        if module.items.contains(name) {
            return Some(Target::ItemOf(id));
        }
        if let Some(path) = module.brought.get(name) {
            return self.resolve(id, path, depth);
        }
        let globs = module.globs.iter().filter(|glob| glob[0] != name);
        globs.into_iter().find_map(|glob| {
            self.resolve(id, &[glob.as_slice(), &[name.to_string()]].concat(), depth)
        })
    }
}

impl Module {
    fn bring(&mut self, mut path: Parts, tree: &UseTree, is_used: bool) {
        let (part, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.bring(path, &step.tree, is_used);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.bring(path.clone(), tree, is_used);
                }
                return;
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        if part != "self" {
            path.push(part.to_string());
        }
        let name = if name == "self" { path[path.len() - 1].clone() } else { name.to_string() };
        if is_used {
            self.paths.push(path.clone());
        }
        self.brought.insert(name, path);
    }
}

impl Visit<'_> for Module {
    /// A child has a `Module` of its own.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.bring(Parts::new(), &item.tree, matches!(item.vis, syn::Visibility::Inherited));
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Parts = path.segments.iter().map(|part| part.ident.to_string()).collect();
        // A lone name in lower case is most likely a variable.
        if parts.len() > 1 || parts[0].starts_with(char::is_uppercase) {
            self.paths.push(parts);
        }
        visit::visit_path(self, path);
    }

    /// The arguments of `say!`, `assert!` and their like are expressions.
    fn visit_macro(&mut self, call: &syn::Macro) {
        type Arguments = syn::punctuated::Punctuated<syn::Expr, syn::Token![,]>;
        for argument in call.parse_body_with(Arguments::parse_terminated).into_iter().flatten() {
            self.visit_expr(&argument);
        }
    }
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let condition = attribute.parse_args::<syn::Ident>();
        attribute.path().is_ident("cfg") && condition.is_ok_and(|name| name == "test")
    })
}

/// Where the compiler looks for `mod child;`.
fn file_of(child: &ItemMod, parent: &Path, folder: &Path) -> PathBuf {
    let beside = parent.parent().expect("a file is in a folder");
    for attribute in child.attrs.iter().filter(|attribute| attribute.path().is_ident("path")) {
        if let syn::Meta::NameValue(pair) = &attribute.meta
            && let syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(path), .. }) = &pair.value
        {
            return beside.join(path.value());
        }
    }
    let file = folder.join(format!("{}.rs", child.ident));
    if file.exists() { file } else { file.with_extension("").join("mod.rs") }
}

/// A path with `/` between its parts, and no `.` or `..`.
pub fn plain(path: &Path) -> String {
    let mut parts = Vec::new();
    for part in path.iter().map(|part| part.to_string_lossy()) {
        if part == ".." {
            parts.pop();
        } else if part != "." {
            parts.push(part);
        }
    }
    parts.join("/")
}
